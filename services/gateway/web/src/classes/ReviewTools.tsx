import { useEffect, useEffectEvent } from "react";
import { useOwnStored } from "../account/session";
import { useAction } from "../api/client";
import type { Assessment, BandName } from "../api/types";
import { useLanguage } from "../language";
import { BANDS, band, CRITERIA, SHORT_NAMES } from "../names";
import { engineBand, type Reviewer } from "../report/useAssessment";
import { SelectField, TextField } from "../ui/forms";
import { Problem } from "../ui/Problem";
import { Card } from "../ui/parts";

export default function ReviewTools({ assessment, review }: { assessment: Assessment; review: Reviewer }) {
  const { t } = useLanguage();
  const { run, error } = useAction();
  // It stays in the browser until the gateway has it, so a reload or a lost connection loses no words.
  const [unsaved, setUnsaved] = useOwnStored<string | null>(`comment.${assessment.id}`, null);
  const save = () =>
    unsaved !== null &&
    run(async () => {
      await review({ comment: unsaved });
      setUnsaved((now) => (now === unsaved ? null : now));
    });
  const saveSoon = useEffectEvent(save);
  useEffect(() => {
    const timer = unsaved === null ? undefined : setTimeout(saveSoon, 700);
    return () => clearTimeout(timer);
  }, [unsaved]);
  const overrides = assessment.review?.overrides ?? {};
  return (
    <Card title={t("Your review", "教师批改")} className="no-print">
      <div className="overrides">
        {([...CRITERIA, "overall"] as BandName[]).map((name) => (
          <SelectField
            key={name}
            label={t(...SHORT_NAMES[name])}
            value={overrides[name] ?? ""}
            onChange={({ target: { value } }) =>
              run(() => review({ overrides: { [name]: value ? Number(value) : null } }))
            }
          >
            <option value="">
              {name === "overall"
                ? t("The mean", "取平均")
                : t(`Keep ${band(engineBand(assessment, name))}`, `保持 ${band(engineBand(assessment, name))}`)}
            </option>
            {BANDS.map((value) => (
              <option key={value} value={value}>
                {band(value)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <TextField
        label={t("Comment to the learner", "给学生的评语")}
        rows={4}
        maxLength={5000}
        value={unsaved ?? assessment.review?.comment ?? ""}
        onChange={(event) => setUnsaved(event.target.value)}
        onBlur={save}
        onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
      />
      <Problem error={error} />
      <p className="quiet" role="status">
        {unsaved === null ? t("All is saved.", "已全部保存。") : t("Not saved yet.", "尚未保存。")}
      </p>
    </Card>
  );
}
