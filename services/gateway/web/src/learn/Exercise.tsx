import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, must, randomId, useAction } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Field } from "../ui/forms";
import { Markdown } from "../ui/Markdown";
import { Refusal } from "./words";

export type Marking = Schemas["Marking"];
type Item = Pick<Schemas["PracticeItem"], "id" | "origin" | "question" | "sentence" | "options" | "highlight">;
type Props = { item: Item; onMarked?: (marking: Marking | null) => void; children?: ReactNode };

/** A lesson's text may hold `code`. The learner's own is never read as markup. */
function Words({ text, own }: { text: string; own: boolean }) {
  if (own) return <span lang="en">{text}</span>;
  return <span>{text.split("`").map((piece, at) => (at % 2 ? <code key={at}>{piece}</code> : piece))}</span>;
}

/** `onMarked` is given null when the exercise is withdrawn. `children` are shown once it is over. */
export function Exercise({ item, onMarked, children }: Props) {
  const { t, language, date } = useLanguage();
  const { run, busy, error } = useAction();
  const [key] = useState(randomId);
  const [answer, setAnswer] = useState("");
  const [marking, setMarking] = useState<Marking>();
  const [dismissed, setDismissed] = useState(false);
  const own = item.origin === "essay";
  const [before, ...after] = item.sentence.split("___");

  async function send(text: string, also_right = false) {
    setAnswer(text);
    const params = { query: { language }, header: { "idempotency-key": key } };
    const body = { exercise: item.id, answer: text, also_right };
    const marked = await must(api.POST("/api/practice/answers", { params, body }));
    setMarking(marked);
    onMarked?.(marked);
  }

  async function dismiss({ assessment, start, end }: Schemas["HighlightPlace"]) {
    const body = { marks: [{ action: "dismiss" as const, start, end }] };
    await must(
      api.PATCH("/api/assessments/{assessment_id}/review", { params: { path: { assessment_id: assessment } }, body }),
    );
    setDismissed(true);
    onMarked?.(null);
  }

  const verdicts = {
    right: ["good", t("Right.", "答对了。")],
    wrong: ["bad", t("Not quite. The answer is:", "不对。答案是：")],
    differs: ["warn", t("The expected answer is:", "参考答案是：")],
  };
  const { highlight } = item;
  return (
    <div className="stack exercise">
      <Markdown text={item.question} />
      {item.sentence && (
        <blockquote lang={own ? "en" : undefined}>
          {before}
          <span className="gap">{marking ? marking.expected : <span className="unseen">{t("gap", "空格")}</span>}</span>
          {after.join("___")}
        </blockquote>
      )}
      {item.options.length ? (
        <fieldset className="stack tight options" aria-label={t("Options", "选项")} disabled={busy || !!marking}>
          {item.options.map((option) => (
            <button
              key={option}
              type="button"
              className={marking && (option === marking.expected ? "right" : option === answer ? marking.verdict : "")}
              onClick={() => run(() => send(option))}
            >
              <Words text={option} own={own} />
            </button>
          ))}
        </fieldset>
      ) : (
        <form
          className="row bottom"
          onSubmit={(event) => {
            event.preventDefault();
            if (!marking) run(() => send(answer));
          }}
        >
          <Field
            label={t("Your answer", "你的答案")}
            value={answer}
            onChange={(event) => setAnswer(event.target.value)}
            readOnly={!!marking}
            maxLength={2000}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
          />
          <button type="submit" className="primary" disabled={busy || !!marking || !answer.trim()}>
            {t("Check", "提交")}
          </button>
        </form>
      )}
      <div role="status" className="stack tight">
        {dismissed && (
          <p className="notice">
            {t(
              "That highlight is dismissed. You will not be asked about it again.",
              "已忽略这处标注，以后不会再考它。",
            )}
          </p>
        )}
        {marking && !dismissed && (
          <div className={`notice stack tight ${verdicts[marking.verdict][0]}`}>
            <strong>
              {verdicts[marking.verdict][1]}{" "}
              {marking.verdict !== "right" && <Words text={marking.expected} own={own} />}
            </strong>
            <p>
              <Words text={marking.why} own={false} />
            </p>
            {marking.verdict === "differs" && (
              <p>{t("Yours may be right too, so it is not marked wrong.", "你的答案也可能是对的，所以不算错。")}</p>
            )}
          </div>
        )}
        {marking?.mastered.map((name) => (
          <p key={name} className="notice good">
            {t(`Mastered: ${name}. It has left your weak points.`, `已掌握：${name}。它已从你的薄弱点中移除。`)}
          </p>
        ))}
      </div>
      <Refusal error={error} />
      {(marking || error) && (
        <div className="row">
          {children}
          {marking?.verdict === "differs" && !marking.unchanged && !dismissed && (
            <button type="button" disabled={busy} onClick={() => run(() => send(answer, true))}>
              {t("Mine is right too", "我的也对")}
            </button>
          )}
          {highlight && !dismissed && (
            <button type="button" className="plain" disabled={busy} onClick={() => run(() => dismiss(highlight))}>
              {t("My essay was right", "我原来写的没错")}
            </button>
          )}
          {marking?.lesson && <Link href={marking.lesson}>{t("Read the lesson", "阅读课文")}</Link>}
          {marking && !dismissed && (
            <span className="quiet">
              {Date.parse(marking.due) - Date.now() < 3_600_000
                ? t("It comes back in a few minutes.", "几分钟后再复习。")
                : t(`It comes back on ${date(marking.due)}.`, `${date(marking.due)}再复习。`)}
            </span>
          )}
        </div>
      )}
    </div>
  );
}
