import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, must, useAction, useData } from "../api/client";
import { useLanguage } from "../language";
import { Field } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { PARTS, type PartName, Refusal } from "./words";

const NAMES = Object.keys(PARTS) as PartName[];

function NewPack() {
  const { t, language } = useLanguage();
  const [, navigate] = useLocation();
  const { run, busy, error } = useAction();
  const [topic, setTopic] = useState("");
  const [parts, setParts] = useState(NAMES);
  async function make() {
    const { id } = await must(api.POST("/api/packs", { body: { topic, parts, language } }));
    if (location.pathname === "/learn/packs") navigate(`/learn/packs/${id}`);
  }
  return (
    <Card title={t("Make a pack", "制作资源包")}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          run(make);
        }}
      >
        <Field
          label={t("Topic", "主题")}
          placeholder={t("For example, linking words", "例如：连接词")}
          value={topic}
          maxLength={200}
          onChange={(event) => setTopic(event.target.value)}
        />
        <fieldset className="row study-parts" aria-label={t("Parts", "内容")}>
          {NAMES.map((name) => (
            <label key={name} className="row">
              <input
                type="checkbox"
                checked={parts.includes(name)}
                onChange={({ target }) =>
                  setParts(target.checked ? [...parts, name] : parts.filter((each) => each !== name))
                }
              />
              {t(...PARTS[name])}
            </label>
          ))}
        </fieldset>
        <div className="row">
          <button type="submit" className="primary" disabled={busy || !topic.trim() || !parts.length}>
            {t("Make it", "生成")}
          </button>
          <span role="status" className="quiet">
            {busy && t("Making it. It is saved even if you leave.", "正在生成，离开页面也会保存。")}
          </span>
        </div>
        <Refusal error={error} />
      </form>
    </Card>
  );
}

export function Packs() {
  const { t, date } = useLanguage();
  const { data: packs, error } = useData(["packs"], () => api.GET("/api/packs"));
  return (
    <>
      <Heading title={t("Resource packs", "资源包")} />
      <div className="columns">
        <NewPack />
        <Card title={t("Saved packs", "已保存")}>
          {!packs && <Waiting error={error} />}
          {packs?.length === 0 && (
            <p className="quiet">
              {t(
                "None yet. Those you ask for in the chat are saved here too.",
                "还没有。在对话里生成的资源包也会保存在这里。",
              )}
            </p>
          )}
          <ul className="lines">
            {packs?.map((pack) => (
              <li key={pack.id}>
                <div className="grow">
                  <Link href={`/learn/packs/${pack.id}`}>{pack.title}</Link>
                  <p className="quiet">
                    {NAMES.filter((name) => name in pack.engines)
                      .map((name) => t(...PARTS[name]))
                      .join(" · ")}
                  </p>
                </div>
                <span className="quiet">{date(pack.created_at)}</span>
              </li>
            ))}
          </ul>
        </Card>
      </div>
    </>
  );
}
