import { useState } from "react";
import { usePrompts } from "../api/shared";
import type { Prompt, Task } from "../api/types";
import { useLanguage } from "../language";
import { KINDS, TASKS } from "../names";
import { Dialog } from "../ui/Dialog";
import { Choice } from "../ui/forms";
import { Waiting } from "../ui/Problem";

export function PromptPicker({ onPick, className }: { onPick: (prompt: Prompt) => void; className?: string }) {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  const pick = (prompt: Prompt) => {
    setOpen(false);
    onPick(prompt);
  };
  return (
    <>
      <button type="button" className={className} onClick={() => setOpen(true)}>
        {t("Choose a question", "从题库选题")}
      </button>
      {open && (
        <Dialog wide title={t("Questions", "题库")} onClose={() => setOpen(false)}>
          <Bank onPick={pick} />
        </Dialog>
      )}
    </>
  );
}

function Bank({ onPick }: { onPick: (prompt: Prompt) => void }) {
  const { t } = useLanguage();
  const prompts = usePrompts();
  const [task, setTask] = useState<Task>("task2");
  const [kind, setKind] = useState<Prompt["kind"]>();
  if (!prompts) return <Waiting />;
  const ofTask = prompts.filter((prompt) => prompt.task === task);
  const kinds = [...new Set(ofTask.map((prompt) => prompt.kind))];
  const chosen = kind && kinds.includes(kind) ? kind : undefined;
  return (
    <>
      <Choice
        label={t("Task", "题型")}
        value={task}
        onChange={setTask}
        options={Object.entries(TASKS).map(([value, name]) => [value as Task, t(...name)])}
      />
      {kinds.length > 1 && (
        <Choice
          label={t("Kind of question", "题目类别")}
          value={chosen}
          onChange={setKind}
          options={[
            [undefined, t("All", "全部")],
            ...kinds.map((each): [typeof kind, string] => [each, t(...KINDS[each])]),
          ]}
        />
      )}
      <ul className="bank">
        {ofTask
          .filter((prompt) => !chosen || prompt.kind === chosen)
          .map((prompt) => (
            <li key={prompt.id}>
              <button type="button" onClick={() => onPick(prompt)}>
                <span className="row spread">
                  <strong>{t(prompt.title, prompt.title_zh)}</strong>
                  <span className="tag">{t(...KINDS[prompt.kind])}</span>
                </span>
                <span className="quiet clamped" lang="en">
                  {prompt.text}
                </span>
              </button>
            </li>
          ))}
      </ul>
    </>
  );
}
