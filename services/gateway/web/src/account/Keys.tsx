import { useState } from "react";
import { api, must, useData } from "../api/client";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Card } from "../ui/parts";
import { Secret } from "./Secret";

export function Keys() {
  const { t, date } = useLanguage();
  const { data: keys, mutate } = useData(["keys"], () => api.GET("/api/account/keys"));
  const [made, setMade] = useState<{ id: string; key: string }>();
  async function create(field: (name: string) => string) {
    setMade(await must(api.POST("/api/account/keys", { body: { label: field("label") } })));
    await mutate();
  }
  async function revoke(id: string) {
    await must(api.DELETE("/api/account/keys/{key_id}", { params: { path: { key_id: id } } }));
    await mutate();
  }
  return (
    <Card title={t("API keys", "API 密钥")}>
      <p className="quiet">{t("A key lets a program act as you.", "程序可以凭密钥以你的身份调用 Bandwise。")}</p>
      <ul className="lines">
        {keys?.map((key) => (
          <li key={key.id}>
            <span className="grow">{key.label}</span>
            <span className="quiet">{date(key.created_at)}</span>
            <Confirm
              label={t("Revoke", "撤销")}
              question={t(
                `Programs that use “${key.label}” will stop working.`,
                `使用“${key.label}”的程序将无法继续调用。`,
              )}
              action={() => revoke(key.id)}
            />
          </li>
        ))}
      </ul>
      {made && keys?.some((key) => key.id === made.id) && (
        <Secret
          label={t("Copy this key now. It is not shown again.", "请立即复制，此密钥不会再次显示。")}
          value={made.key}
        />
      )}
      <Form inline submit={t("Make a key", "创建密钥")} action={create}>
        <Field label={t("What it is for", "用途")} name="label" maxLength={200} required />
      </Form>
    </Card>
  );
}
