import { useState } from "react";
import { Link, useSearchParams } from "wouter";
import { api, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Field } from "../ui/forms";
import { Markdown } from "../ui/Markdown";
import { Waiting } from "../ui/Problem";
import { lessonPage, useWording } from "./courses";

function Found({ passage }: { passage: Schemas["Passage"] }) {
  const { t } = useLanguage();
  const title = useWording().title(passage);
  const place = [passage.page && t(`page ${passage.page}`, `第 ${passage.page} 页`), passage.heading].filter(Boolean);
  return (
    <li className="stack tight">
      <p>
        <strong>{passage.lesson ? <Link href={lessonPage(passage.base, passage.lesson)}>{title}</Link> : title}</strong>{" "}
        <span className="quiet">{place.join(" · ")}</span>
      </p>
      {passage.lesson ? <Markdown text={passage.text} /> : <p className="as-typed">{passage.text}</p>}
    </li>
  );
}

/** The query is in the address, so that Back returns to the results. */
export function SearchBox({ label, bases = [] }: { label: string; bases?: string[] }) {
  const { t, language } = useLanguage();
  const [address, setAddress] = useSearchParams();
  const query = address.get("q")?.trim().slice(0, 2000) ?? "";
  const [typed, setTyped] = useState(query);
  const body = { query, bases, language } as Schemas["Query"];
  const request = () => api.POST("/api/knowledge/search", { body });
  const {
    data: found,
    error,
    mutate,
  } = useData(query ? ["search", body] : null, request, { revalidateOnFocus: false });
  function submit() {
    if (typed.trim() === query) return mutate();
    setAddress((now) => new URLSearchParams({ ...Object.fromEntries(now), q: typed.trim() }), { replace: true });
  }
  return (
    <search className="stack">
      <form
        className="row bottom"
        onSubmit={(event) => {
          event.preventDefault();
          submit();
        }}
      >
        <Field label={label} type="search" maxLength={2000} value={typed} onChange={(e) => setTyped(e.target.value)} />
        <button type="submit" className="primary">
          {t("Search", "搜索")}
        </button>
      </form>
      {query && (
        <div className="stack" aria-live="polite">
          {(!found || error) && <Waiting error={error} />}
          {found?.notes.map((note) => (
            <p key={note} className="notice warn">
              {note}
            </p>
          ))}
          {found?.passages.length === 0 && <p>{t("Nothing relevant was found.", "没有找到相关内容。")}</p>}
          <ol className="passages" aria-label={t("Results", "搜索结果")}>
            {found?.passages.map((passage) => (
              <Found key={passage.document} passage={passage} />
            ))}
          </ol>
        </div>
      )}
    </search>
  );
}
