import { useSearchParams } from "wouter";
import { api, must, useData } from "../api/client";
import { useLanguage } from "../language";
import { counted } from "../names";
import { Field, Form } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card } from "../ui/parts";
import { BasePane, FLAGS, type Flag, owed, totalOf } from "./BasePane";
import "./knowledge.css";

const FLAG_NAMES = Object.keys(FLAGS) as Flag[];

export default function KnowledgePage() {
  const { t } = useLanguage();
  const [address, setAddress] = useSearchParams();
  const {
    data: bases,
    error,
    mutate,
  } = useData(["bases"], () => api.GET("/api/admin/knowledge"), {
    refreshInterval: (latest) => (latest?.some(owed) ? 1000 : 0),
  });
  if (!bases) return <Waiting error={error} />;
  const chosen = bases.find((base) => base.id === address.get("base")) ?? bases.find((base) => !base.is_course);

  async function create(field: (name: string) => string) {
    const flags = { for_learners: !!field("for_learners"), for_marking: !!field("for_marking") };
    const body = { name: field("name"), description: field("description"), ...flags };
    const base = await must(api.POST("/api/admin/knowledge", { body }));
    await mutate();
    setAddress({ base: base.id });
  }

  return (
    <div className="columns knowledge">
      <div className="stack">
        <Card title={t("Knowledge bases", "知识库")}>
          <ul className="lines">
            {bases.map((base) => (
              <li key={base.id}>
                <button
                  type="button"
                  className="plain grow base"
                  aria-pressed={base === chosen}
                  onClick={() => setAddress({ base: base.id })}
                >
                  {base.name}
                </button>
                {base.documents.failed ? <span className="tag bad">{t("Failures", "有失败")}</span> : null}
                <span className="quiet">
                  {base.is_course
                    ? t(counted(totalOf(base), "lesson"), `${totalOf(base)} 课`)
                    : t(counted(totalOf(base), "file"), `${totalOf(base)} 个文件`)}
                </span>
              </li>
            ))}
          </ul>
        </Card>
        <Card title={t("A new knowledge base", "新建知识库")}>
          <Form submit={t("Create", "创建")} action={create}>
            <Field label={t("Name", "名称")} name="name" maxLength={200} required />
            <Field label={t("What it holds", "内容说明")} name="description" maxLength={1000} />
            {FLAG_NAMES.map((flag) => (
              <label key={flag} className="flag">
                <input type="checkbox" name={flag} />
                {t(...FLAGS[flag])}
              </label>
            ))}
          </Form>
        </Card>
      </div>
      {chosen ? (
        <BasePane key={chosen.id} base={chosen} onChange={mutate} />
      ) : (
        <p className="notice">
          {t(
            "Create a knowledge base for your school’s handouts or marking notes, then drop files into it.",
            "为学校的讲义或评分说明新建一个知识库，然后把文件拖进去。",
          )}
        </p>
      )}
    </div>
  );
}
