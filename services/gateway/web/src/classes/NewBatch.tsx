import { useRef, useState } from "react";
import { useLocation } from "wouter";
import { api, must, randomId, readFile, useAction } from "../api/client";
import { useLanguage } from "../language";
import { counted } from "../names";
import { DropZone } from "../ui/files";
import { Field } from "../ui/forms";
import { explain, Problem } from "../ui/Problem";
import { Card } from "../ui/parts";
import { type Answer, requestFor } from "../write/draft";
import { QuestionPane } from "../write/QuestionPane";
import { type Entry, isReady, Preview } from "./Preview";

const UNREAD = {
  learner: null,
  essay: null,
  prompt: null,
  task: null,
  reference: null,
  assignment: null,
  word_count: null,
};
const plain = (name: string) => name.toLowerCase().replaceAll(/[\s_]/g, "");

export function NewBatch({ known }: { known: string[] }) {
  const { t, language } = useLanguage();
  const [, navigate] = useLocation();
  const [question, setQuestion] = useState<Answer>({ essay: "" });
  const [assignment, setAssignment] = useState("");
  const [entries, setEntries] = useState<Entry[]>([]);
  const [unread, setUnread] = useState(0);
  const sent = useRef({ body: "", key: "" });
  const { run, busy, error } = useAction();
  const ready = entries.filter(isReady);
  const unconfirmed = entries.filter((entry) => !entry.problem).length - ready.length;

  async function add(files: File[]) {
    setUnread((count) => count + files.length);
    for (const file of files) {
      const { essays } = await readFile(file, { language }).catch((failure) => ({
        essays: [
          { ...UNREAD, source: file.name, transcribed: false, problem: { code: "", message: explain(failure, t) } },
        ],
      }));
      // "li_wei" this week is last week's "Li Wei".
      const named = (name: string) => known.find((other) => plain(other) === plain(name)) ?? name;
      const found = essays.map((essay) => ({ ...essay, key: randomId(), learner: named(essay.learner ?? "") }));
      setEntries((now) => [...now, ...found]);
      setUnread((count) => count - 1);
    }
  }

  async function submit() {
    const { prompt, task, chart, prompt_id } = requestFor(question, t);
    const essays = ready.map((entry) => ({
      // A row with a question or a task of its own takes nothing that belongs to the class's question.
      ...(entry.prompt || (entry.task && question.task && entry.task !== question.task)
        ? { prompt: entry.prompt, task: entry.task }
        : { prompt, task: task ?? entry.task, chart, prompt_id }),
      essay: entry.essay,
      learner: entry.learner?.trim() || entry.source.slice(-200),
      reference: entry.reference,
      assignment: entry.assignment,
    }));
    const body = { essays, language, assignment: assignment.trim() || null };
    if (sent.current.body !== JSON.stringify(body)) sent.current = { body: JSON.stringify(body), key: randomId() };
    const batch = await must(
      api.POST("/api/batches", { params: { header: { "idempotency-key": sent.current.key } }, body }),
    );
    navigate(`/classes/${batch.id}`);
  }

  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        run(submit);
      }}
      onKeyDown={(event) =>
        event.key === "Enter" && (event.target as Element).matches("input:not([type=file])") && event.preventDefault()
      }
    >
      <div className="columns">
        <Card title={t("Mark a class's essays", "批改全班作文")}>
          <Field
            label={t("Name of the assignment", "作业名称")}
            placeholder={t("Class 3B, week 4", "如：三班第四周")}
            maxLength={200}
            value={assignment}
            onChange={(event) => setAssignment(event.target.value)}
          />
          <DropZone
            onFiles={add}
            hint={t(
              "Or drop them here: Word, PDF, text, a zip of those, or a spreadsheet with a column of essays.",
              "也可以拖到这里：Word、PDF、文本文件、它们的 zip 压缩包，或含作文列的表格。",
            )}
          />
          <p role="status">{unread > 0 && t(`Reading ${counted(unread, "file")}…`, `正在读取 ${unread} 个文件…`)}</p>
        </Card>
        <section className="card stack" aria-label={t("The question", "题目")}>
          <QuestionPane
            answer={question}
            hints={false}
            onChange={(change) => setQuestion({ ...question, ...change })}
          />
        </section>
      </div>
      {entries.length > 0 && (
        <Card title={t("Check the names", "核对学生姓名")}>
          <Preview
            entries={entries}
            known={known}
            onChange={(entry, change) =>
              setEntries((now) =>
                now.flatMap((each) => (each.key !== entry.key ? each : change ? { ...each, ...change } : [])),
              )
            }
          />
          {unconfirmed > 0 && (
            <p className="notice warn">
              {t("Confirm or remove each photo's text first.", "请先确认或移除照片识别的文字。")}
            </p>
          )}
          {!question.prompt?.trim() && ready.some((entry) => !entry.prompt) && (
            <p className="notice warn">
              {t("With no question, relevance is not judged.", "未提供题目，将不评判是否切题。")}
            </p>
          )}
          <Problem error={error} />
          <div className="row">
            <button type="submit" className="primary" disabled={busy || unread > 0 || unconfirmed > 0 || !ready.length}>
              {t(`Mark ${counted(ready.length, "essay")}`, `为 ${ready.length} 篇作文评分`)}
            </button>
          </div>
        </Card>
      )}
    </form>
  );
}
