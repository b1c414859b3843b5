import { mutate } from "swr";
import { ACCOUNT, api, must } from "../api/client";
import { useLanguage } from "../language";
import { BANDS, band } from "../names";
import { Field, Form, SelectField } from "../ui/forms";
import { useAccount } from "./session";

export function Goal() {
  const { t } = useLanguage();
  const account = useAccount();
  async function save(field: (name: string) => string) {
    const body = { target_band: Number(field("target")) || null, exam_date: field("date") || null };
    await mutate(ACCOUNT, await must(api.PUT("/api/account/goal", { body })), { revalidate: false });
  }
  return (
    <Form inline submit={t("Save", "保存")} done={t("Saved", "已保存")} action={save}>
      <SelectField label={t("Target band", "目标分数")} name="target" defaultValue={account.target_band ?? ""}>
        <option value="">{t("None", "未设定")}</option>
        {BANDS.filter((value) => value >= 4).map((value) => (
          <option key={value} value={value}>
            {band(value)}
          </option>
        ))}
      </SelectField>
      <Field label={t("Exam date", "考试日期")} name="date" type="date" defaultValue={account.exam_date ?? ""} />
    </Form>
  );
}
