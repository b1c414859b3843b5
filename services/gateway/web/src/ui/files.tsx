import { type ComponentProps, useState } from "react";
import { useLanguage } from "../language";

type PickerProps = { label: string; onFiles: (files: File[]) => void } & ComponentProps<"input">;

export function FileButton({ label, onFiles, className = "", ...input }: PickerProps) {
  return (
    <label className={`button ${className}`}>
      {label}
      <input
        {...input}
        type="file"
        className="unseen"
        onChange={(event) => {
          onFiles([...(event.target.files ?? [])]);
          event.target.value = "";
        }}
      />
    </label>
  );
}

export function DropZone({ hint, onFiles }: { hint: string; onFiles: (files: File[]) => void }) {
  const { t } = useLanguage();
  const [over, setOver] = useState(false);
  return (
    <fieldset
      className={over ? "drop over" : "drop"}
      aria-label={t("Files", "文件")}
      onDragOver={(event) => {
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setOver(false);
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <FileButton label={t("Choose files", "选择文件")} multiple onFiles={onFiles} className="primary" />
      <p className="quiet">{hint}</p>
    </fieldset>
  );
}
