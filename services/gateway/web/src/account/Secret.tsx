import { Field } from "../ui/forms";

/** Selected on focus: the clipboard's API is missing on a school's plain HTTP. */
export function Secret({ label, value }: { label: string; value: string }) {
  return (
    <div className="notice">
      <Field label={label} value={value} readOnly autoFocus key={value} onFocus={(event) => event.target.select()} />
    </div>
  );
}
