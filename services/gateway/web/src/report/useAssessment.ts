import { useEffect } from "react";
import { api, must, useData } from "../api/client";
import type { Assessment, BandName, Highlight, Language, Schemas } from "../api/types";
import { useLanguage } from "../language";

export const assessmentKey = (id: string, language: Language) => ["assessment", id, language];
export const isUnfinished = (status?: string) => status === "pending" || status === "provisional";
export const highlightsOf = (item: Assessment): Highlight[] => (item.review ?? item.report)?.highlights ?? [];
export const engineBand = ({ report }: Assessment, name: BandName) =>
  name === "overall" ? report?.overall : report?.[name].score;
export const finalBand = (item: Assessment, name: BandName) => item.review?.bands[name] ?? engineBand(item, name);
/** Most reports are ready within this, so the page is drawn once, and not while the agents need the processor. */
export const PROMPTLY = { wait: 0.5 };
export type Reviewer = (change: Schemas["ReviewChange"]) => Promise<void>;

// Changes go one at a time, so that a slow reply cannot hide a later one.
let sending: Promise<unknown> = Promise.resolve();

/** It follows the agents as they finish, and looks now and then for a late upgrade. */
export function useAssessment(id?: string | null) {
  const { language } = useLanguage();
  const params = { path: { assessment_id: id ?? "" }, query: { language } };
  const { data, error, mutate } = useData(
    id ? assessmentKey(id, language) : null,
    () => api.GET("/api/assessments/{assessment_id}", { params }),
    { keepPreviousData: true, refreshInterval: (latest) => (!latest || latest.status === "complete" ? 0 : 4000) },
  );
  const live = isUnfinished(data?.status);
  useEffect(() => {
    if (!live) return;
    const events = new EventSource(`/api/assessments/${id}/events?language=${language}`);
    events.onmessage = (event) => {
      const heard: Assessment = JSON.parse(event.data);
      mutate((held) => (held && held.revision > heard.revision ? held : heard), { revalidate: false });
    };
    return () => events.close();
  }, [id, language, live, mutate]);
  const review: Reviewer = async (body) => {
    const reply = sending.then(() => must(api.PATCH("/api/assessments/{assessment_id}/review", { params, body })));
    sending = reply.catch(() => {});
    await mutate(await reply, { revalidate: false });
  };
  return { assessment: data, error, review };
}
