import { useBankPrompt } from "../api/shared";
import { Question } from "../figures/Question";
import { useLanguage } from "../language";
import { KINDS } from "../names";
import { TaskField, TextField } from "../ui/forms";
import { type Answer, fromBank } from "./draft";
import { HINTS } from "./hints";
import { PromptPicker } from "./PromptPicker";

type Props = { answer: Answer; exam?: boolean; hints?: boolean; onChange: (change: Partial<Answer>) => void };

export function QuestionPane({ answer, exam, hints = true, onChange }: Props) {
  const { t } = useLanguage();
  const prompt = useBankPrompt(answer.promptId);
  if (exam) return <Question promptId={answer.promptId} text={answer.prompt} />;
  const picker = <PromptPicker onPick={(picked) => onChange(fromBank(picked))} />;
  if (answer.promptId) {
    return (
      <>
        <div className="row spread">
          <h2>{prompt && t(prompt.title, prompt.title_zh)}</h2>
          {prompt && <span className="tag">{t(...KINDS[prompt.kind])}</span>}
        </div>
        <Question promptId={answer.promptId} text={answer.prompt} />
        {prompt && hints && <p className="notice hint">{t(...HINTS[prompt.kind])}</p>}
        <div className="row">
          {picker}
          <button
            type="button"
            className="plain"
            onClick={() => onChange({ promptId: undefined, prompt: "", task: undefined })}
          >
            {t("Use my own", "使用自己的题目")}
          </button>
        </div>
      </>
    );
  }
  return (
    <>
      <div className="row spread">
        <h2>{t("The question", "题目")}</h2>
        {picker}
      </div>
      <TextField
        label={t("Or paste your own", "或粘贴你自己的题目")}
        placeholder={t("Without it, Bandwise cannot tell whether you answered it.", "没有题目，就无法判断是否切题。")}
        rows={4}
        maxLength={5000}
        value={answer.prompt ?? ""}
        onChange={(event) => onChange({ prompt: event.target.value })}
      />
      <TaskField value={answer.task} onChange={(task) => onChange({ task })} />
      {answer.task === "task1_academic" && (
        <TextField
          label={t("The chart's data, to check your figures (optional)", "图表数据，用于核对你引用的数字（可选）")}
          placeholder={"Country, 2000, 2010\nCanada, 42, 79"}
          rows={4}
          value={answer.table ?? ""}
          onChange={(event) => onChange({ table: event.target.value })}
        />
      )}
    </>
  );
}
