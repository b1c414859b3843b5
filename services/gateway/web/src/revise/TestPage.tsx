import { Link, useParams } from "wouter";
import { api, useData } from "../api/client";
import type { Assessment } from "../api/types";
import { useLanguage } from "../language";
import { band } from "../names";
import { Standing, Summary, Warnings } from "../report/Summary";
import { useAssessment } from "../report/useAssessment";
import { Waiting } from "../ui/Problem";
import { Heading } from "../ui/parts";

function Part({ number, id, assessment }: { number: number; id: string | null; assessment?: Assessment }) {
  const { t } = useLanguage();
  return (
    <>
      <div className="row spread">
        <h2>Task {number}</h2>
        {id && <Link href={`/report/${id}`}>{t(`The report on Task ${number}`, `查看 Task ${number} 报告`)}</Link>}
      </div>
      {!id && (
        <p className="notice warn">
          {t("There is no answer to this task. In the exam that is band 0.", "这道题没有作答，在考试中记 0 分。")}
        </p>
      )}
      {assessment && <Standing assessment={assessment} />}
      {assessment?.report && <Summary assessment={assessment} />}
      {assessment && <Warnings assessment={assessment} />}
    </>
  );
}

export default function TestPage() {
  const { t } = useLanguage();
  const { id = "" } = useParams();
  const request = () => api.GET("/api/tests/{test_id}", { params: { path: { test_id: id } } });
  const { data: test, error } = useData(["test", id], request);
  const [first, second] = [useAssessment(test?.task1).assessment, useAssessment(test?.task2).assessment];
  const { data: latest } = useData(["test", id, first?.updated_at, second?.updated_at], request, {
    keepPreviousData: true,
  });
  if (!test) return <Waiting error={error} />;
  const [low, high] = latest?.range?.map(band) ?? [];
  return (
    <>
      <Heading title={t("Full test", "全套模考")} />
      <div className="card overall">
        <strong data-testid="writing-band">{band(latest?.band)}</strong>
        <div>
          <h2>{t("Writing band", "写作总分")}</h2>
          {low && <p>{t(`An examiner would likely give ${low} to ${high}`, `考官可能给出 ${low} 至 ${high}`)}</p>}
          <p className="quiet">{t("Task 2 counts twice as much as Task 1.", "Task 2 的权重是 Task 1 的两倍。")}</p>
        </div>
      </div>
      <Part number={1} id={test.task1} assessment={first} />
      <Part number={2} id={test.task2} assessment={second} />
    </>
  );
}
