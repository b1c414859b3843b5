import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { TASKS } from "../names";
import { TextField } from "../ui/forms";
import { Table } from "../ui/parts";

export type Entry = Schemas["UploadedEssay"] & { key: string; confirmed?: boolean };
export const isReady = (entry: Entry) => !entry.problem && (!entry.transcribed || entry.confirmed);

type Props = { entries: Entry[]; known: string[]; onChange: (entry: Entry, change: Partial<Entry> | null) => void };

function Text({ entry, onChange }: { entry: Entry } & Pick<Props, "onChange">) {
  const { t } = useLanguage();
  if (entry.problem) return <span className="bad">{entry.problem.message}</span>;
  if (entry.transcribed) {
    return (
      <div className="stack tight">
        <TextField
          label={t("Read from a photo. Check it against the page.", "识别自照片，请与原稿核对。")}
          rows={8}
          spellCheck={false}
          value={entry.essay ?? ""}
          onChange={(event) => onChange(entry, { essay: event.target.value, word_count: null })}
        />
        <label className="row">
          <input
            type="checkbox"
            checked={Boolean(entry.confirmed)}
            onChange={(event) => onChange(entry, { confirmed: event.target.checked })}
          />
          {t("This is what the learner wrote", "确认与学生原文一致")}
        </label>
      </div>
    );
  }
  return (
    <details>
      <summary>
        {entry.essay?.slice(0, 50)}… {entry.prompt && <span className="tag">{t("Own question", "另有题目")}</span>}{" "}
        {entry.task && <span className="tag">{t(...TASKS[entry.task])}</span>}
      </summary>
      {entry.prompt && <blockquote>{entry.prompt}</blockquote>}
      <p className="question">{entry.essay}</p>
    </details>
  );
}

export function Preview({ entries, known, onChange }: Props) {
  const { t } = useLanguage();
  const isShared = (entry: Entry) =>
    entries.some((other) => other !== entry && !other.problem && other.learner === entry.learner);
  return (
    <div className="preview">
      <datalist id="learners">
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Table label={t("Essays to mark", "待评分的作文")}>
        <thead>
          <tr>
            <th>{t("Learner", "学生")}</th>
            <th className="number">{t("Words", "词数")}</th>
            <th>{t("Text", "内容")}</th>
            <th>{t("From", "来源")}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {entries.map((entry) => (
            <tr key={entry.key}>
              <td>
                {entry.problem ? (
                  <span className="tag bad">{t("Left out", "不评分")}</span>
                ) : (
                  <>
                    <input
                      aria-label={t(`Learner of ${entry.source}`, `${entry.source} 的学生姓名`)}
                      list="learners"
                      maxLength={200}
                      required
                      value={entry.learner ?? ""}
                      onChange={(event) => onChange(entry, { learner: event.target.value })}
                    />
                    {entry.learner && isShared(entry) && (
                      <span className="tag warn">{t("Named twice", "姓名重复")}</span>
                    )}
                  </>
                )}
              </td>
              <td className="number">{entry.word_count ?? "–"}</td>
              <td className="text">
                <Text entry={entry} onChange={onChange} />
              </td>
              <td className="text quiet">{entry.source}</td>
              <td>
                <button
                  type="button"
                  className="plain"
                  aria-label={t(`Remove ${entry.source}`, `移除 ${entry.source}`)}
                  onClick={() => onChange(entry, null)}
                >
                  ✕
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
