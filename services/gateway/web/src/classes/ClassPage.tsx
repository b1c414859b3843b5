import { useState } from "react";
import { Link, useLocation, useParams } from "wouter";
import { api, must, useData } from "../api/client";
import { useLanguage } from "../language";
import { band, counted } from "../names";
import { ErrorTally } from "../progress/ErrorTally";
import { Confirm } from "../ui/Dialog";
import { Choice } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { Roll } from "./Roll";
import { useClass } from "./useClass";
import "./classes.css";

function HandBack({ batch }: { batch: string }) {
  const { t, language } = useLanguage();
  const [chosen, setChosen] = useState<typeof language>();
  const files = {
    "reports.zip": t("Reports (Word, in a zip)", "评分报告（Word 压缩包）"),
    "gradebook.xlsx": t("Gradebook (Excel)", "成绩单（Excel）"),
    "gradebook.csv": t("Gradebook (CSV)", "成绩单（CSV）"),
  };
  return (
    <Card title={t("Hand back", "导出")}>
      <Choice
        label={t("Language of the files", "文件语言")}
        value={chosen ?? language}
        onChange={setChosen}
        options={[
          ["en", t("In English", "英文版")],
          ["zh", t("In Chinese", "中文版")],
        ]}
      />
      <div className="row">
        {Object.entries(files).map(([file, name]) => (
          <a
            key={file}
            className="button"
            href={`/api/batches/${batch}/${file}?language=${chosen ?? language}`}
            download
          >
            {name}
          </a>
        ))}
      </div>
    </Card>
  );
}

export default function ClassPage() {
  const { t, date } = useLanguage();
  const { id = "" } = useParams();
  const [, navigate] = useLocation();
  const params = { path: { batch_id: id } };
  const { data: batch, error } = useData(["batch", id], () => api.GET("/api/batches/{batch_id}", { params }), {
    refreshInterval: (latest) =>
      latest?.status !== "complete" ? 700 : latest.counts.partial || latest.counts.failed ? 5000 : 0,
  });
  // A large class is read again for each twentieth of it, and not for each essay.
  const stage =
    batch && Math.floor((20 * (batch.counts.complete ?? 0)) / batch.total) + (batch.status === "complete" ? 100 : 0);
  const roll = useClass(id, stage);
  if (!batch) return <Waiting error={error} />;
  const { summary, rows } = roll;
  const first = rows.find((row) => !row.checked);
  const reviewed = rows.filter((row) => row.checked).length;
  return (
    <>
      <Heading title={batch.assignment ?? date(batch.created_at)}>
        {first && (
          <Link href={`/report/${first.id}`} className="button primary" onClick={roll.fixQueue}>
            {reviewed ? t("Go on reviewing", "继续批改") : t("Start reviewing", "开始批改")}
          </Link>
        )}
      </Heading>
      {batch.status === "pending" && (
        <label className="card stack tight">
          {t(`Marked ${batch.finished} of ${batch.total}`, `已完成 ${batch.finished} / ${batch.total}`)}
          <progress value={batch.finished} max={batch.total} />
        </label>
      )}
      {batch.items.map(
        ({ index, error: refusal }) =>
          refusal && (
            <p key={index} className="notice bad">
              {t(`Essay ${index + 1} was refused: ${refusal.detail}`, `第 ${index + 1} 篇未被接受：${refusal.detail}`)}
            </p>
          ),
      )}
      {summary ? (
        <>
          <Card
            title={t(
              `${counted(rows.length, "essay")} · mean ${band(summary.mean)} · ${reviewed} reviewed`,
              `${rows.length} 篇 · 平均 ${band(summary.mean)} · 已批改 ${reviewed} 篇`,
            )}
          >
            <Roll {...roll} />
          </Card>
          <div className="columns">
            <Card title={t("The class's commonest errors", "全班最常见的错误")}>
              <ErrorTally errors={summary.errors} />
            </Card>
            <HandBack batch={id} />
          </div>
        </>
      ) : (
        <Waiting error={roll.error} />
      )}
      <div className="row">
        <Confirm
          label={t("Delete this assignment", "删除这次作业")}
          question={t(
            "Its essays, reports and your reviews are deleted for good.",
            "其中的作文、报告和你的批改都将被永久删除。",
          )}
          action={() =>
            must(api.DELETE("/api/batches/{batch_id}", { params })).then(() => navigate("/classes", { replace: true }))
          }
        />
      </div>
    </>
  );
}
