import type { CSSProperties } from "react";
import type { Assessment } from "../api/types";
import { useLanguage, type Wording } from "../language";
import { band, CRITERIA, counted, SHORT_NAMES, TASKS } from "../names";
import { engineBand, finalBand } from "./useAssessment";

const AGENTS: Record<string, Wording> = {
  language: ["Grammar and words", "语法与用词"],
  discourse: ["Ideas and structure", "内容与结构"],
  scoring: ["Overall quality", "整体水平"],
  tutor: ["Advice", "改进建议"],
};

export function Agents({ assessment }: { assessment: Assessment }) {
  const { t } = useLanguage();
  const states = {
    pending: ["○", t("reading…", "分析中…")],
    skipped: ["!", t("no answer yet", "尚未返回")],
    failed: ["✕", t("failed", "失败")],
  };
  return (
    <ul className="row agents quiet no-print" aria-label={t("Agents", "评分模块")}>
      {Object.entries(assessment.agents).map(([name, agent]) => {
        const work = `${agent.model ?? t("local", "本地")}, ${agent.ms} ms`;
        const [sign, state] = agent.status === "done" ? ["✓", work] : states[agent.status];
        return (
          <li key={name} data-status={agent.status}>
            <b
              aria-hidden="true"
              className={{ done: "good", pending: "", skipped: "bad", failed: "bad" }[agent.status]}
            >
              {sign}
            </b>{" "}
            {t(...(AGENTS[name] ?? [name, name]))} ({state})
          </li>
        );
      })}
    </ul>
  );
}

/** Says what may still change. */
export function Standing({ assessment }: { assessment: Assessment }) {
  const { t } = useLanguage();
  const late = Object.values(assessment.agents).some((agent) => agent.status === "skipped");
  const said = {
    pending: t("Marking…", "正在评分…"),
    complete: "",
    provisional: t(
      "Provisional. The LLM is still reading: each criterion may move by up to a band, and corrections may be added. This page updates itself.",
      "临时结果。大模型仍在评阅：各项分数最多可能变动 1 分，也可能增加修改意见。页面会自动更新。",
    ),
    partial: late
      ? t(
          "Partial. Not every agent has answered: the bands may change and findings may be added. This page updates itself.",
          "部分结果。有模块尚未返回：分数可能变动，也可能增加新的发现。页面会自动更新。",
        )
      : t(
          "Partial. An agent failed, so the bands are less certain and some findings are missing.",
          "部分结果。有模块运行失败，分数不够可靠，部分分析缺失。",
        ),
    failed: t(
      "No agent answered. Your essay is saved, and will be marked if they come back.",
      "所有模块均未返回结果。作文已保存，模块恢复后会自动评分。",
    ),
  }[assessment.status];
  return said ? (
    <p role="status" className={assessment.status === "pending" ? "notice" : "notice warn"}>
      {said}
    </p>
  ) : null;
}

export function Warnings({ assessment }: { assessment: Assessment }) {
  return assessment.report?.warnings.map((warning) => (
    <p key={warning.message} className="notice warn">
      {warning.message}
    </p>
  ));
}

export function Summary({ assessment }: { assessment: Assessment }) {
  const { t } = useLanguage();
  const { report, word_count: words, seconds_taken: seconds } = assessment;
  const overall = finalBand(assessment, "overall");
  const overridden = overall !== report?.overall;
  const [low, high] = report?.range?.map(band) ?? [];
  const minutes = Math.ceil((seconds ?? 0) / 60);
  const facts = [
    !overridden && report?.cefr && `CEFR ${report.cefr}`,
    t(...TASKS[assessment.task]),
    t(counted(words, "word"), `${words} 词`),
    seconds != null && t(`timed, ${minutes} min`, `限时 ${minutes} 分钟`),
  ];
  return (
    <section className="card summary" aria-label={t("Bands", "分数")}>
      <div className="overall">
        <strong data-testid="overall">{band(overall)}</strong>
        <div>
          <h2>{overridden ? t("Teacher's band", "教师评分") : t("Overall band", "总分")}</h2>
          <p>
            {overridden
              ? t(`Bandwise gave ${band(report?.overall)}`, `Bandwise 评分 ${band(report?.overall)}`)
              : low && t(`An examiner would likely give ${low} to ${high}`, `考官可能给出 ${low} 至 ${high}`)}
          </p>
          <p className="quiet">{facts.filter(Boolean).join(" · ")}</p>
        </div>
      </div>
      <dl className="scores">
        {CRITERIA.map((name) => {
          const [score, engine] = [finalBand(assessment, name), engineBand(assessment, name)];
          return (
            <div key={name}>
              <dt>{t(...SHORT_NAMES[name])}</dt>
              <dd>
                {band(score)} {score !== engine && <small className="quiet">Bandwise {band(engine)}</small>}
                <span className="meter" style={{ "--share": `${((score ?? 0) / 9) * 100}%` } as CSSProperties} />
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}
