import { type ComponentProps, type ReactNode, useId, useState } from "react";
import { useAction } from "../api/client";
import type { Task } from "../api/types";
import { useLanguage } from "../language";
import { TASKS } from "../names";
import { Problem } from "./Problem";

export function Field({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label className="field">
      {label}
      <input {...input} />
    </label>
  );
}

export function TextField({ label, ...area }: { label: string } & ComponentProps<"textarea">) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} {...area} />
    </div>
  );
}

export function SelectField({ label, ...select }: { label: string } & ComponentProps<"select">) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} {...select} />
    </div>
  );
}

export function TaskField({ value, onChange }: { value?: Task; onChange: (task?: Task) => void }) {
  const { t } = useLanguage();
  return (
    <SelectField
      label={t("Task", "题型")}
      value={value ?? ""}
      onChange={(event) => onChange((event.target.value || undefined) as Task | undefined)}
    >
      <option value="">{t("Work it out from the text", "根据内容自动判断")}</option>
      {Object.entries(TASKS).map(([task, name]) => (
        <option key={task} value={task}>
          {t(...name)}
        </option>
      ))}
    </SelectField>
  );
}

type FormProps = {
  submit: string;
  done?: string;
  inline?: boolean;
  action: (field: (name: string) => string) => Promise<unknown>;
  children: ReactNode;
};

/** What was typed stays if the action fails. With no `done` message, success empties the form. */
export function Form({ submit, done, inline, action, children }: FormProps) {
  const { run, busy, error } = useAction();
  const [saved, setSaved] = useState(false);
  return (
    <form
      className="stack"
      onChange={() => setSaved(false)}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        const data = new FormData(form);
        run(async () => {
          await action((name) => String(data.get(name) ?? ""));
          if (done) setSaved(true);
          else form.reset();
        });
      }}
    >
      <div className={inline ? "row bottom" : "stack"}>
        {children}
        <div className="row">
          <button type="submit" className="primary" disabled={busy}>
            {submit}
          </button>
          <span role="status" className="good">
            {saved && done}
          </span>
        </div>
      </div>
      <Problem error={error} />
    </form>
  );
}

type ChoiceProps<Value> = { label: string; value: Value; options: [Value, string][]; onChange: (value: Value) => void };

export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset className="row chips" aria-label={label}>
      {options.map(([option, name]) => (
        <button key={name} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}
