import { useLocation, useParams } from "wouter";
import { useOwnStored } from "../account/session";
import { api, must, randomId, useAction } from "../api/client";
import type { Assessment } from "../api/types";
import { useLanguage } from "../language";
import { AskedQuestion, Suggestions } from "../report/Feedback";
import { MarkedEssay, useApplied } from "../report/MarkedEssay";
import { withFixes } from "../report/text";
import { PROMPTLY, type Reviewer, useAssessment } from "../report/useAssessment";
import { Confirm } from "../ui/Dialog";
import { Problem, Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { Editor } from "../write/Editor";
import "./revise.css";

function Revision({ earlier, review }: { earlier: Assessment; review: Reviewer }) {
  const { t, language } = useLanguage();
  const [, navigate] = useLocation();
  const [applied] = useApplied(earlier);
  const [draft, setDraft] = useOwnStored<{ essay?: string; key?: string }>(`draft.${earlier.id}`, {});
  const { run, busy, error } = useAction();
  const essay = draft.essay ?? withFixes(earlier.essay, applied);
  async function submit() {
    const key = draft.key ?? randomId();
    setDraft({ essay, key });
    const { prompt, task, chart, prompt_id, id: revises } = earlier;
    const { id } = await must(
      api.POST("/api/assessments", {
        params: { query: PROMPTLY, header: { "idempotency-key": `${key}-${language}` } },
        body: { essay, prompt, task, chart, prompt_id, revises, language },
      }),
    );
    navigate(`/compare/${id}`);
    setDraft(undefined);
  }
  return (
    <>
      <Heading title={t("Revise", "修改")} />
      <div className="columns revising">
        <div className="stack">
          <Card title={t("The version that was marked", "已评分的版本")}>
            <AskedQuestion assessment={earlier} />
            <MarkedEssay assessment={earlier} review={review} />
          </Card>
          {earlier.report && <Suggestions report={earlier.report} />}
        </div>
        <div className="stack">
          <Editor
            essay={essay}
            prompt={earlier.prompt}
            task={earlier.task}
            onChange={(typed) => setDraft({ essay: typed })}
          />
          <Problem error={error} />
          <div className="row">
            <button
              type="button"
              className="primary"
              disabled={busy || !essay.trim() || essay === earlier.essay}
              onClick={() => run(submit)}
            >
              {t("Mark the new version", "为新版本评分")}
            </button>
            {draft.essay !== undefined && (
              <Confirm
                className="plain"
                label={t("Start again", "重新开始")}
                question={t(
                  "This goes back to the marked version, with the corrections that you applied.",
                  "将恢复为已评分的版本（含你已采纳的修改）。",
                )}
                action={() => setDraft(undefined)}
              />
            )}
          </div>
        </div>
      </div>
    </>
  );
}

export default function RevisePage() {
  const { assessment, error, review } = useAssessment(useParams().id);
  return assessment ? <Revision earlier={assessment} review={review} /> : <Waiting error={error} />;
}
