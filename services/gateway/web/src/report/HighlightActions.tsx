import { useState } from "react";
import { useAction } from "../api/client";
import type { Highlight } from "../api/types";
import { LessonLink } from "../knowledge/LessonLink";
import { useLanguage } from "../language";
import { Field, Form, TextField } from "../ui/forms";
import { Problem } from "../ui/Problem";
import { Change } from "./Change";
import { isComment, type Span } from "./text";
import type { Reviewer } from "./useAssessment";

export function CommentForm(props: { span: Span; message?: string; review: Reviewer; onDone: () => void }) {
  const { t } = useLanguage();
  const { start, end } = props.span;
  const save = (field: (name: string) => string) =>
    props.review({ marks: [{ action: "comment", start, end, message: field("message") }] }).then(props.onDone);
  return (
    <Form submit={t("Save", "保存")} action={save}>
      <TextField
        label={t("Comment on these words", "对所选文字的批注")}
        name="message"
        defaultValue={props.message}
        maxLength={1000}
        required
        autoFocus
      />
    </Form>
  );
}

function EditForm({ highlight, review, onDone }: { highlight: Highlight; review: Reviewer; onDone: () => void }) {
  const { t } = useLanguage();
  const { start, end } = highlight;
  async function save(field: (name: string) => string) {
    // What is not changed is not sent, so an explanation can still be read in either language.
    const message = field("message") === highlight.message ? undefined : field("message");
    const replacement = field("replacement") === highlight.text ? null : field("replacement");
    await review({ marks: [{ action: "edit", start, end, message, replacement }] });
    onDone();
  }
  return (
    <Form submit={t("Save", "保存")} action={save}>
      <Field
        label={t("Should be", "应改为")}
        name="replacement"
        defaultValue={highlight.replacement ?? highlight.text}
        maxLength={1000}
        autoFocus
      />
      <TextField
        label={t("Explanation", "说明")}
        name="message"
        defaultValue={highlight.message}
        rows={3}
        maxLength={1000}
        required
      />
    </Form>
  );
}

type Props = {
  highlight: Highlight;
  review: Reviewer;
  teaching: boolean;
  applied: boolean;
  onApply?: () => void;
  onDone: () => void;
};

export function HighlightActions({ highlight, review, teaching, applied, onApply, onDone }: Props) {
  const { t } = useLanguage();
  const [editing, setEditing] = useState(false);
  const { run, busy, error } = useAction();
  const { start, end } = highlight;
  const comment = isComment(highlight);
  if (editing && comment)
    return <CommentForm span={highlight} message={highlight.message} review={review} onDone={onDone} />;
  if (editing) return <EditForm highlight={highlight} review={review} onDone={onDone} />;
  const remove = () => review({ marks: [{ action: comment ? "comment" : "dismiss", start, end }] }).then(onDone);
  return (
    <>
      {highlight.replacement != null && (
        <p className="change">
          <Change highlight={highlight} />
        </p>
      )}
      <p>{highlight.message}</p>
      {!teaching && <LessonLink highlight={highlight} />}
      <Problem error={error} />
      <div className="row">
        {onApply && highlight.replacement != null && (
          <button type="button" className={applied ? undefined : "primary"} onClick={onApply}>
            {applied ? t("Undo", "撤销") : t("Apply", "采纳")}
          </button>
        )}
        {teaching && (
          <button type="button" onClick={() => setEditing(true)}>
            {t("Edit", "编辑")}
          </button>
        )}
        <button type="button" disabled={busy} onClick={() => run(remove)}>
          {comment ? t("Remove", "删除") : t("Dismiss", "忽略")}
        </button>
      </div>
    </>
  );
}
