import { useAction } from "../api/client";
import { useLanguage } from "../language";
import { Field } from "../ui/forms";
import { Problem } from "../ui/Problem";

type Read = (name: string) => string;

export function SecretFields() {
  const { t } = useLanguage();
  return (
    <div className="row bottom">
      <Field
        label={t("Secret, if it has one", "密钥（如有）")}
        name="secret"
        type="password"
        autoComplete="new-password"
      />
      <Field label={t("Sent in the header", "所在请求头")} name="header" placeholder="Authorization" />
    </div>
  );
}

export const secretIn = (field: Read) => ({
  secret: field("secret"),
  header: field("header").trim() || "Authorization",
});

export function TimeoutField({ seconds }: { seconds: number }) {
  const { t } = useLanguage();
  const range = { type: "number", min: 1, max: 60, defaultValue: seconds };
  return <Field label={t("Timeout in seconds", "超时（秒）")} name="timeout" required {...range} />;
}

type ActionProps = { label: string; name?: string; disabled?: boolean; action: () => Promise<unknown> };

/** A button in a row of a list, which says there why it failed. */
export function Action({ label, name, disabled, action }: ActionProps) {
  const { run, busy, error } = useAction();
  return (
    <>
      <button type="button" className="plain" aria-label={name} disabled={busy || disabled} onClick={() => run(action)}>
        {label}
      </button>
      <Problem error={error} />
    </>
  );
}
