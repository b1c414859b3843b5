import { useState } from "react";
import { Link } from "wouter";
import { api, must, useAction, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage, type Wording } from "../language";
import { Field, Form } from "../ui/forms";
import { Problem, Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { practicePage } from "./words";

type Dimension = Schemas["EntryRequest"]["dimension"];
type Entry = Schemas["ProfileEntry"];
type Changes = {
  save: (text: string, replaces?: string) => Promise<unknown>;
  remove: (id: string) => Promise<unknown>;
};

const DIMENSIONS: Record<Dimension, [name: Wording, hint: Wording]> = {
  weak_points: [
    ["Weak points", "薄弱点"],
    ["What you find hard", "你觉得难的地方"],
  ],
  error_patterns: [
    ["Error patterns", "易错模式"],
    ["Mistakes that you repeat", "你反复犯的错误"],
  ],
  knowledge_base: [
    ["Knowledge base", "知识基础"],
    ["What you know already", "你已经掌握的内容"],
  ],
  goals: [
    ["Goals", "目标"],
    ["What you are aiming for", "你想达到什么"],
  ],
  pace: [
    ["Pace", "学习节奏"],
    ["Such as 30 minutes a day", "例如：每天 30 分钟"],
  ],
  interests: [
    ["Interests", "兴趣"],
    ["Subjects that you like examples about", "你希望例子涉及的话题"],
  ],
  learning_style: [
    ["Learning style", "学习风格"],
    ["Diagrams, examples, exercises or video", "图解、例子、做题还是视频"],
  ],
  cognitive_style: [
    ["Cognitive style", "认知风格"],
    ["Step by step, or the big picture first", "循序渐进，还是先看整体"],
  ],
  motivation: [
    ["Motivation", "学习动力"],
    ["Why you are studying", "你为什么学习"],
  ],
  summary: [
    ["Summary of the interaction", "互动摘要"],
    ["What the tutor should remember", "希望导师记住的事"],
  ],
};

function Editor({
  label,
  entry,
  save,
  close,
}: {
  label: string;
  entry?: Entry;
  save: Changes["save"];
  close: () => void;
}) {
  const { t } = useLanguage();
  return (
    <Form inline submit={t("Save", "保存")} action={(field) => save(field("text"), entry?.id).then(close)}>
      <Field
        label={label}
        name="text"
        defaultValue={entry?.text}
        required
        pattern=".*\S.*"
        maxLength={300}
        autoFocus
        onKeyDown={(event) => event.key === "Escape" && close()}
      />
      <button type="button" className="plain" onClick={close}>
        {t("Cancel", "取消")}
      </button>
    </Form>
  );
}

function Row({ entry, save, remove }: { entry: Entry } & Changes) {
  const { t, date } = useLanguage();
  const [editing, setEditing] = useState(false);
  const { run, busy, error } = useAction();
  if (editing) {
    return (
      <li>
        <Editor label={t("In your words", "改为")} entry={entry} save={save} close={() => setEditing(false)} />
      </li>
    );
  }
  return (
    <li>
      <p>{entry.text}</p>
      <div className="row actions">
        {entry.topic && <Link href={practicePage(entry.topic)}>{t("Practise", "练习")}</Link>}
        {entry.source === "account" ? (
          <Link href="/account">{t("Change", "修改")}</Link>
        ) : (
          <>
            <button type="button" className="plain" onClick={() => setEditing(true)}>
              {t("Edit", "编辑")}
            </button>
            <button type="button" className="danger" disabled={busy} onClick={() => run(() => remove(entry.id))}>
              {t("Remove", "移除")}
            </button>
          </>
        )}
      </div>
      <details>
        <summary>{t("Evidence", "依据")}</summary>
        <ul className="quiet">
          {entry.evidence.map(({ text, link, at }) => (
            <li key={text + at}>
              {text} {link ? <Link href={link}>{at ? date(at) : t("Open", "查看")}</Link> : at && `(${date(at)})`}
            </li>
          ))}
        </ul>
      </details>
      <Problem error={error} />
    </li>
  );
}

function Section({ dimension, entries, ...changes }: { dimension: Dimension; entries: Entry[] } & Changes) {
  const { t } = useLanguage();
  const [adding, setAdding] = useState(false);
  const [name, hint] = DIMENSIONS[dimension];
  return (
    <Card title={t(...name)}>
      {entries.length > 0 && (
        <ul className="study-entries">
          {entries.map((entry) => (
            <Row key={entry.id} entry={entry} {...changes} />
          ))}
        </ul>
      )}
      {adding ? (
        <Editor label={t(...hint)} save={changes.save} close={() => setAdding(false)} />
      ) : (
        <div className="row spread">
          <span className="quiet">{entries.length === 0 && t("Nothing yet.", "暂无。")}</span>
          <button type="button" onClick={() => setAdding(true)}>
            {t("Add", "添加")}
          </button>
        </div>
      )}
    </Card>
  );
}

export function Profile() {
  const { t, language } = useLanguage();
  const query = { language };
  const { data, error, mutate } = useData(["profile", language], () => api.GET("/api/profile", { params: { query } }));
  if (!data) return <Waiting error={error} />;
  const show = (changed: Schemas["Profile"]) => mutate(changed, { revalidate: false });
  const remove = (entry_id: string) =>
    must(api.DELETE("/api/profile/entries/{entry_id}", { params: { query, path: { entry_id } } })).then(show);
  return (
    <>
      <Heading title={t("Your profile", "学习画像")} />
      <p className="quiet">
        {t(
          "The tutor draws this from your essays, exercises and conversations. It never affects your bands. What you remove stays away until there is new evidence for it.",
          "画像来自你的作文、练习和对话，不会影响评分。移除的条目只有在出现新的依据时才会回来。",
        )}
      </p>
      <div className="study-profile">
        {(Object.keys(DIMENSIONS) as Dimension[]).map((dimension) => (
          <Section
            key={dimension}
            dimension={dimension}
            entries={data.dimensions[dimension] ?? []}
            remove={remove}
            save={(text, replaces) =>
              must(api.POST("/api/profile/entries", { params: { query }, body: { dimension, text, replaces } })).then(
                show,
              )
            }
          />
        ))}
      </div>
    </>
  );
}
