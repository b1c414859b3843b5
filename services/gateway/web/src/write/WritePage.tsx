import { useState } from "react";
import { mutate } from "swr";
import { useLocation } from "wouter";
import { useOwnStored } from "../account/session";
import { api, must, randomId, readFile, useAction } from "../api/client";
import { useLanguage } from "../language";
import { assessmentKey, PROMPTLY } from "../report/useAssessment";
import { Confirm } from "../ui/Dialog";
import { FileButton } from "../ui/files";
import { Choice } from "../ui/forms";
import { Problem } from "../ui/Problem";
import { Heading } from "../ui/parts";
import { type Answer, EMPTY, requestFor, secondsUsed } from "./draft";
import { Editor, useWordCount } from "./Editor";
import { ExamStart, Timer, useSecondsLeft } from "./ExamControls";
import { QuestionPane } from "./QuestionPane";
import "./write.css";

export default function WritePage() {
  const { t, language } = useLanguage();
  const [, navigate] = useLocation();
  const [draft, setDraft] = useOwnStored("draft", EMPTY);
  const [tab, setTab] = useState(0);
  const [transcribed, setTranscribed] = useState(false);
  const { run, busy, error } = useAction();
  const left = useSecondsLeft(draft.exam);
  const shown = Math.min(tab, draft.answers.length - 1);
  const answer = draft.answers[shown] as Answer;
  const task = useWordCount("", answer.prompt, answer.task).data?.task ?? "task2";
  const unwritten = draft.answers.findIndex((each) => !each.essay.trim());

  const edit = (change: Partial<Answer>) =>
    setDraft((now) => ({
      ...now,
      key: undefined,
      answers: now.answers.map((each, at) => (at === shown ? { ...each, ...change } : each)),
    }));

  async function submit() {
    const sent = draft.key ? draft : { ...draft, key: randomId(), secondsTaken: draft.exam && secondsUsed(draft.exam) };
    setDraft(sent);
    let id = "";
    for (const [at, each] of sent.answers.entries()) {
      if (!each.essay.trim()) continue;
      const assessment = await must(
        api.POST("/api/assessments", {
          params: { query: PROMPTLY, header: { "idempotency-key": `${sent.key}-${at}-${language}` } },
          body: { ...requestFor(each, t), language, test: sent.test, seconds_taken: sent.secondsTaken },
        }),
      );
      id = assessment.id;
      mutate(assessmentKey(id, language), assessment, { revalidate: false });
    }
    navigate(sent.test ? `/test/${sent.test}` : `/report/${id}`);
    setDraft(undefined);
  }

  async function open([file]: File[]) {
    if (!file) return;
    const { essays } = await readFile(file, { language });
    const [found] = essays;
    if (essays.length > 1)
      throw new Error(t("That holds several essays. Open it under Classes.", "文件中有多篇作文，请在“班级”中上传。"));
    if (!found?.essay) throw new Error(found?.problem?.message);
    edit({ essay: found.essay });
    setTranscribed(found.transcribed);
  }

  return (
    <>
      <Heading
        title={draft.test ? t("Full test", "全套模考") : draft.exam ? t("Exam mode", "考试模式") : t("Write", "写作")}
      >
        {left !== undefined && <Timer seconds={left} />}
        {draft.exam ? (
          <button type="button" onClick={() => setDraft({ ...draft, exam: undefined, key: undefined })}>
            {t("Go on untimed", "不计时继续")}
          </button>
        ) : (
          !draft.test && <ExamStart answer={answer} task={task} onStart={setDraft} />
        )}
      </Heading>
      {left === 0 && (
        <p className="notice warn" role="alert">
          {t("Time is up. Have it marked as it stands, or go on untimed.", "时间到。可以按现状评分，或不计时继续写。")}
        </p>
      )}
      {draft.test && (
        <Choice
          label={t("Task", "题目")}
          value={shown}
          onChange={setTab}
          options={[
            [0, t("Task 1 · about 20 minutes", "Task 1 · 约 20 分钟")],
            [1, t("Task 2 · about 40 minutes", "Task 2 · 约 40 分钟")],
          ]}
        />
      )}
      <div className="columns writing">
        <section className="card stack" aria-label={t("The question", "题目")}>
          <QuestionPane answer={answer} exam={Boolean(draft.exam || draft.test)} onChange={edit} />
        </section>
        <div className="stack">
          {transcribed && (
            <p className="notice warn">
              {t(
                "This was read from a photo. Check it against the page first.",
                "以下内容识别自照片，请先与原稿核对。",
              )}
            </p>
          )}
          <Editor
            key={shown}
            {...answer}
            exam={Boolean(draft.exam)}
            locked={left === 0}
            onChange={(essay) => edit({ essay })}
          />
          <Problem error={error} />
          <div className="row">
            {draft.test && unwritten >= 0 && unwritten !== shown && left !== 0 ? (
              <button type="button" className="primary" onClick={() => setTab(unwritten)}>
                {t(`Go to Task ${unwritten + 1}`, `前往 Task ${unwritten + 1}`)}
              </button>
            ) : (
              <button
                type="button"
                className="primary"
                disabled={busy || (unwritten >= 0 && (left !== 0 || draft.answers.every((each) => !each.essay.trim())))}
                onClick={() => run(submit)}
              >
                {draft.test ? t("Mark both", "提交两篇并评分") : t("Mark it", "评分")}
              </button>
            )}
            {!draft.exam && !answer.essay && (
              <FileButton
                label={t("Open a file", "打开文件")}
                disabled={busy}
                onFiles={(files) => run(() => open(files))}
              />
            )}
            {(answer.essay || draft.exam || draft.test) && (
              <Confirm
                className="plain"
                label={t("Start again", "重新开始")}
                question={t("This removes your draft.", "这会清除你的草稿。")}
                action={() => setDraft(undefined)}
              />
            )}
          </div>
        </div>
      </div>
    </>
  );
}
