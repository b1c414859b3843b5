import { lazy } from "react";
import { Link, useLocation, useParams } from "wouter";
import { api, must } from "../api/client";
import { useBankPrompt } from "../api/shared";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { AskedQuestion, Criteria, Limits, Parts, Suggestions } from "./Feedback";
import { MarkedEssay } from "./MarkedEssay";
import { Agents, Standing, Summary, Warnings } from "./Summary";
import { useAssessment } from "./useAssessment";
import "./report.css";

const ReviewTools = lazy(() => import("../classes/ReviewTools"));
const ClassNavigation = lazy(() => import("../classes/ClassNavigation"));

export default function ReportPage() {
  const { t, language, date } = useLanguage();
  const { id = "" } = useParams();
  const [, navigate] = useLocation();
  const { assessment, error, review } = useAssessment(id);
  const prompt = useBankPrompt(assessment?.prompt_id);
  if (!assessment) return <Waiting error={error} />;
  const { report, learner, batch } = assessment;
  const teaching = Boolean(learner);
  async function remove() {
    await must(api.DELETE("/api/assessments/{assessment_id}", { params: { path: { assessment_id: id } } }));
    navigate(batch ? `/classes/${batch}` : "/progress", { replace: true });
  }
  return (
    <>
      {batch && <ClassNavigation batch={batch} id={id} review={review} />}
      <Heading title={learner ?? (prompt ? t(prompt.title, prompt.title_zh) : t("Your report", "评分报告"))}>
        {assessment.test && (
          <Link href={`/test/${encodeURIComponent(assessment.test)}`}>{t("The whole test", "整套模考")}</Link>
        )}
        {assessment.revises && (
          <Link href={`/compare/${id}`}>{t("Compare with the earlier version", "与上一稿对比")}</Link>
        )}
        {learner && (
          <Link href={`/progress?${new URLSearchParams({ learner })}`}>{t("History and progress", "历史与进度")}</Link>
        )}
        <button type="button" disabled={!report} onClick={() => print()}>
          {t("Print or PDF", "打印 / PDF")}
        </button>
        <a className="button" href={`/api/assessments/${id}/report.docx?language=${language}`} download>
          Word
        </a>
        {!teaching && (
          <Link href={`/revise/${id}`} className="button primary">
            {t("Revise", "修改")}
          </Link>
        )}
      </Heading>
      <Standing assessment={assessment} />
      {report && <Summary assessment={assessment} />}
      <Agents assessment={assessment} />
      <Warnings assessment={assessment} />
      <div className="columns report">
        <Card title={teaching ? t("The essay", "作文") : t("Your essay", "你的作文")}>
          <AskedQuestion assessment={assessment} />
          <MarkedEssay assessment={assessment} review={review} teaching={teaching} applying={!teaching} />
        </Card>
        <div className="stack">
          {teaching && <ReviewTools assessment={assessment} review={review} />}
          {assessment.review?.comment && (
            <Card title={t("Teacher's comment", "教师评语")} className={teaching ? "print-only" : ""}>
              <p className="question">{assessment.review.comment}</p>
            </Card>
          )}
          {report && <Suggestions report={report} />}
          {report && <Parts report={report} />}
        </div>
      </div>
      {report && <Criteria assessment={assessment} report={report} />}
      {report?.rewrite && (
        <Card title={t("About one band higher, by the LLM", "大模型改写（约高一分）")}>
          <p className="essay" lang="en">
            {report.rewrite}
          </p>
        </Card>
      )}
      {report && <Limits report={report} />}
      <div className="row spread">
        <span className="quiet">
          {[assessment.assignment, date(assessment.created_at)].filter(Boolean).join(" · ")}
        </span>
        <Confirm
          className="danger no-print"
          label={t("Delete this essay", "删除这篇作文")}
          question={t("The essay and its report are deleted for good.", "作文及其报告将被永久删除。")}
          action={remove}
        />
      </div>
    </>
  );
}
