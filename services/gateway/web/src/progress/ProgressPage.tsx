import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { Goal } from "../account/Goal";
import { useAccount } from "../account/session";
import { api, useData } from "../api/client";
import { useLanguage } from "../language";
import { Choice } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { BandChart } from "./BandChart";
import { ErrorTally } from "./ErrorTally";
import { History } from "./History";
import { Readiness } from "./Readiness";

export default function ProgressPage() {
  const { t, language } = useLanguage();
  const learner = useSearchParams()[0].get("learner") ?? undefined;
  const own = useAccount().target_band;
  const target = learner ? null : own;
  const [recent, setRecent] = useState(true);
  const { data: progress, error } = useData(["progress", learner, language], () =>
    api.GET("/api/progress", { params: { query: { learner, language } } }),
  );
  if (!progress) return <Waiting error={error} />;
  const { points, not_counted: others } = progress;
  return (
    <>
      <Heading title={learner ?? t("Progress", "进度")} />
      <div className="columns wide-left">
        <Card title={t("Bands over time", "分数走势")}>
          {points.length ? (
            <BandChart points={points} target={target} />
          ) : (
            <p>
              {t("Nothing is marked yet. ", "还没有评过分的作文。")}
              {!learner && <Link href="/">{t("Write your first answer.", "去写第一篇。")}</Link>}
            </p>
          )}
          <p className="quiet">
            {t("Only first drafts count.", "只统计初稿。")}
            {others > 0 &&
              t(
                ` Left out: ${others} (revisions, near copies, untimed scraps and incomplete reports).`,
                `另有 ${others} 篇未计入（修改稿、雷同稿、过短的非限时稿和不完整的报告）。`,
              )}
          </p>
        </Card>
        <Card title={t("Readiness", "备考水平")}>
          <Readiness progress={progress} target={target} />
          {!learner && <Goal />}
        </Card>
      </div>
      <div className="columns wide-left">
        <History learner={learner} />
        {points.length > 0 && (
          <Card title={t("Recurring errors", "常犯错误")}>
            {points.length > 5 && (
              <Choice
                label={t("Essays to count", "统计范围")}
                value={recent}
                onChange={setRecent}
                options={[
                  [true, t("Last five", "最近五篇")],
                  [false, t("All", "全部")],
                ]}
              />
            )}
            <ErrorTally errors={recent ? progress.recent_errors : progress.errors} />
          </Card>
        )}
      </div>
    </>
  );
}
