import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { Goal } from "../account/Goal";
import { useAccount } from "../account/session";
import { api, must, useAction, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Choice } from "../ui/forms";
import { Problem, Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { Evaluation } from "./Evaluation";
import { practicePage } from "./words";

const SHOWN_AT_FIRST = 8;

function Step({ step, onKnown }: { step: Schemas["PathStep"]; onKnown: () => Promise<unknown> }) {
  const { t, date } = useLanguage();
  const { run, busy, error } = useAction();
  async function know() {
    await must(api.POST("/api/profile/entries", { body: { dimension: "knowledge_base", text: step.topic } }));
    await onKnown();
  }
  return (
    <li className={step.pressing ? "pressing" : undefined}>
      <div className="grow">
        <Link href={step.link}>{step.title}</Link>
        <p className="quiet">
          {step.day ? date(`${step.day}T12:00`) : t("No time before the exam", "考前来不及")} ·{" "}
          {t(`about ${step.minutes} min`, `约 ${step.minutes} 分钟`)} · {step.reason}
        </p>
      </div>
      <div className="row">
        <Link className="button" href={practicePage(step.topic)}>
          {t("Practise", "练习")}
        </Link>
        <button type="button" className="plain" disabled={busy} onClick={() => run(know)}>
          {t("I know this", "我会了")}
        </button>
      </div>
      <Problem error={error} />
    </li>
  );
}

export function Path() {
  const { t, language } = useLanguage();
  const account = useAccount();
  const [search, setSearch] = useSearchParams();
  const [whole, setWhole] = useState(false);
  const query = { language, course: search.get("course") ?? undefined, today: new Date().toLocaleDateString("sv") };
  const {
    data: path,
    error,
    mutate,
  } = useData(["path", query, account], () => api.GET("/api/path", { params: { query } }), { keepPreviousData: true });
  if (!path) return <Waiting error={error} />;
  const { steps, known } = path;
  const total = known + steps.length;
  return (
    <>
      <Heading title={t("Your path", "学习路径")}>
        {path.courses.length > 1 && (
          <Choice
            label={t("Course", "课程")}
            value={path.course.id}
            options={path.courses.map((course) => [course.id, course.title])}
            onChange={(course) => setSearch({ course })}
          />
        )}
      </Heading>
      <div className="columns study-columns">
        <Card title={path.course.title}>
          <p>{path.outlook.join(t(" ", ""))}</p>
          <label className="field">
            {t(`${known} of ${total} lessons known`, `已掌握 ${known} / ${total} 节课`)}
            <progress value={known} max={total} />
          </label>
          <ol className="study-steps">
            {steps.slice(0, whole ? undefined : SHOWN_AT_FIRST).map((step) => (
              <Step key={step.topic} step={step} onKnown={mutate} />
            ))}
          </ol>
          {!whole && steps.length > SHOWN_AT_FIRST && (
            <button type="button" className="plain" onClick={() => setWhole(true)}>
              {t(`Show all ${steps.length} lessons`, `显示全部 ${steps.length} 节课`)}
            </button>
          )}
        </Card>
        <div className="stack">
          {path.for_exam && (
            <Card title={t("Goal", "目标")}>
              <Goal />
            </Card>
          )}
          <Evaluation />
        </div>
      </div>
    </>
  );
}
