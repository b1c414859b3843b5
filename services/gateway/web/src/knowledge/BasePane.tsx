import { useState } from "react";
import { api, bytesOf, must, useAction } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage, type Wording } from "../language";
import { Confirm } from "../ui/Dialog";
import { DropZone } from "../ui/files";
import { explain, Problem } from "../ui/Problem";
import { Card } from "../ui/parts";
import { IELTS_WRITING } from "./courses";
import { Documents } from "./Documents";
import { SearchBox } from "./SearchBox";

export type Base = Schemas["BaseView"];
export type Flag = "for_learners" | "for_marking";
export const FLAGS: Record<Flag, Wording> = {
  for_learners: ["Every learner may search it, and the chat quotes it", "所有学员都能搜索，对话中也会引用"],
  for_marking: ["The LLM reads it when it marks essays", "大模型批改作文时参考其中的内容"],
};

export const totalOf = (base: Base) => Object.values(base.documents).reduce((sum, count) => sum + count, 0);
export const owed = (base: Base) => (base.documents.queued ?? 0) + (base.documents.indexing ?? 0);

type Props = { base: Base; onChange: () => Promise<unknown> };

function Uploads({ base, onChange }: Props) {
  const { t, language } = useLanguage();
  const [unsent, setUnsent] = useState(0);
  const [refusals, setRefusals] = useState<string[]>([]);
  async function send(files: File[]) {
    setRefusals([]);
    setUnsent((count) => count + files.length);
    for (const file of files) {
      await must(
        api.POST("/api/admin/knowledge/{base_id}/documents", {
          params: { path: { base_id: base.id }, query: { name: file.name, language } },
          ...bytesOf(file),
        }),
      ).catch((error) => setRefusals((now) => [...now, `${file.name}: ${explain(error, t)}`]));
      setUnsent((count) => count - 1);
      await onChange();
    }
  }
  return (
    <>
      <DropZone
        hint={t(
          "or drop PDF, Word, Excel, text and Markdown files here",
          "或把 PDF、Word、Excel、TXT、Markdown 文件拖到这里",
        )}
        onFiles={send}
      />
      {unsent > 0 && <p role="status">{t(`Uploading: ${unsent} left`, `正在上传，还剩 ${unsent} 个`)}</p>}
      {refusals.map((refusal) => (
        <p key={refusal} className="notice bad" role="alert">
          {refusal}
        </p>
      ))}
    </>
  );
}

export function BasePane({ base, onChange }: Props) {
  const { t } = useLanguage();
  const { run, error } = useAction();
  const params = { path: { base_id: base.id } };
  const flags: Flag[] = base.is_course ? ["for_marking"] : ["for_learners", "for_marking"];
  const then = (request: Parameters<typeof must>[0]) => must(request).then(onChange);
  const remove = () =>
    then(
      base.is_course
        ? api.DELETE("/api/admin/courses/{course_id}", { params: { path: { course_id: base.id } } })
        : api.DELETE("/api/admin/knowledge/{base_id}", { params }),
    );
  return (
    <Card title={base.name}>
      {base.description && <p className="quiet">{base.description}</p>}
      {flags.map((flag) => (
        <label key={flag} className="flag">
          <input
            type="checkbox"
            checked={base[flag]}
            onChange={({ target }) =>
              run(() => then(api.PATCH("/api/admin/knowledge/{base_id}", { params, body: { [flag]: target.checked } })))
            }
          />
          {t(...FLAGS[flag])}
        </label>
      ))}
      <Problem error={error} />
      {/* A new key drops results that a deletion has outdated. */}
      <SearchBox key={totalOf(base)} label={t("Try a search", "试一试搜索")} bases={[base.id]} />
      {!base.is_course && <Uploads base={base} onChange={onChange} />}
      <Documents base={base} busy={owed(base) > 0} total={totalOf(base)} onChange={onChange} />
      <div className="row spread">
        <span>
          {base.documents.failed ? (
            <button
              type="button"
              onClick={() => run(() => then(api.POST("/api/admin/knowledge/{base_id}/retry", { params })))}
            >
              {t("Try the failed ones again", "重试失败的文件")}
            </button>
          ) : null}
        </span>
        {base.id !== IELTS_WRITING && (
          <Confirm
            label={base.is_course ? t("Remove the course", "移除课程") : t("Delete the knowledge base", "删除知识库")}
            question={t(
              `“${base.name}” and all that it holds will be deleted.`,
              `“${base.name}”及其全部内容将被删除。`,
            )}
            action={remove}
          />
        )}
      </div>
    </Card>
  );
}
