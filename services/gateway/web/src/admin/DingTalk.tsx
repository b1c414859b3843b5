import { api, must, useAction, useData } from "../api/client";
import type { Language, Schemas } from "../api/types";
import { useLanguage, type Wording } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form, SelectField } from "../ui/forms";
import { Problem, Waiting } from "../ui/Problem";
import { Card } from "../ui/parts";
import { DingTalkUsers } from "./DingTalkUsers";

type Status = Schemas["BotStatus"];
const API_URL = "https://api.dingtalk.com";
const FAULTS: Partial<Record<Status["replicas"][number], Wording>> = {
  refused: ["DingTalk refused the client ID or the secret.", "钉钉拒绝了 Client ID 或密钥。"],
  unreachable: ["DingTalk cannot be reached. Trying again.", "无法连接钉钉，正在重试。"],
  not_installed: ["The gateway needs the extra bandwise[dingtalk].", "网关需要安装扩展 bandwise[dingtalk]。"],
};

function State({ settings, replicas }: Status) {
  const { t } = useLanguage();
  const fault = replicas.map((state) => FAULTS[state]).find(Boolean);
  const connected = replicas.filter((state) => state === "connected").length;
  const count = t(`${connected} of ${replicas.length} gateways`, `${connected}/${replicas.length} 个网关`);
  const waiting = settings?.enabled ? t("Connecting…", "连接中…") : t("Off", "未启用");
  return (
    <p role="status" className="row">
      {connected > 0 && <strong className="good">{`${t("Connected", "已连接")} · ${count}`}</strong>}
      {fault && <strong className="bad">{t(...fault)}</strong>}
      {!connected && !fault && <span className="tag">{waiting}</span>}
    </p>
  );
}

function SetUp({ settings, refresh }: { settings: Status["settings"]; refresh: () => Promise<unknown> }) {
  const { t, language } = useLanguage();
  async function save(field: (name: string) => string) {
    const body = {
      enabled: settings?.enabled ?? true,
      client_id: field("client_id").trim(),
      client_secret: field("client_secret") || null,
      site_url: field("site_url") || null,
      language: field("language") as Language,
      time_zone: field("time_zone").trim(),
      api_url: field("api_url"),
    };
    await must(api.PUT("/api/admin/dingtalk", { body }));
    await refresh();
  }
  // With no `done` message the form is reset, so that the secret does not stay on the page.
  return (
    <Form submit={settings ? t("Save", "保存") : t("Connect", "连接")} action={save}>
      <div className="columns">
        <Field label="Client ID" name="client_id" defaultValue={settings?.client_id} autoComplete="off" required />
        <Field
          label="Client Secret"
          name="client_secret"
          type="password"
          autoComplete="new-password"
          placeholder={settings ? t("Stored; type to replace it", "已保存，输入新值可替换") : ""}
          required={!settings}
        />
        <Field
          label={t("Address of Bandwise, for links", "Bandwise 的网址（用于链接）")}
          name="site_url"
          type="url"
          defaultValue={settings ? (settings.site_url ?? "") : location.origin}
        />
        <Field
          label={t("Address of DingTalk's API", "钉钉 API 地址")}
          name="api_url"
          type="url"
          defaultValue={settings?.api_url ?? API_URL}
          required
        />
        <SelectField
          key={settings?.language}
          label={t("Language of a new user's reports", "新用户的报告语言")}
          name="language"
          defaultValue={settings?.language ?? language}
        >
          <option value="zh">中文</option>
          <option value="en">English</option>
        </SelectField>
        <Field
          label={t("Time zone", "时区")}
          name="time_zone"
          defaultValue={settings?.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone}
          required
        />
      </div>
    </Form>
  );
}

function Switches({ settings, refresh }: { settings: Schemas["BotSettings"]; refresh: () => Promise<unknown> }) {
  const { t } = useLanguage();
  const { run, busy, error } = useAction();
  const body = { ...settings, enabled: !settings.enabled };
  const toggle = () => must(api.PUT("/api/admin/dingtalk", { body })).then(() => refresh());
  return (
    <div className="row">
      <button type="button" disabled={busy} onClick={() => run(toggle)}>
        {settings.enabled ? t("Turn off", "停用") : t("Turn on", "启用")}
      </button>
      <Confirm
        label={t("Remove", "移除")}
        question={t("The secret is forgotten. Its users' accounts stay.", "密钥将被清除，用户的账户会保留。")}
        action={() => must(api.DELETE("/api/admin/dingtalk")).then(() => refresh())}
      />
      <Problem error={error} />
    </div>
  );
}

export function DingTalk() {
  const { t } = useLanguage();
  const { data, error, mutate } = useData(["dingtalk"], () => api.GET("/api/admin/dingtalk"), {
    refreshInterval: (status) => (status?.settings?.enabled ? 2000 : 0),
  });
  const settings = data?.settings;
  return (
    <>
      <Card title={t("DingTalk bot", "钉钉机器人")}>
        <p className="quiet">
          {t(
            "Members of your DingTalk organisation can chat with the tutor and send it essays. Their messages and the replies pass through DingTalk. Make an internal app with a bot in Stream mode, and copy its credentials here.",
            "钉钉组织的成员可以与导师对话、发送作文，消息和回复都会经过钉钉。请创建企业内部应用，添加 Stream 模式的机器人，并在此填入应用凭证。",
          )}
        </p>
        {data ? (
          <>
            <div className="row spread">
              <State {...data} />
              {settings && <Switches settings={settings} refresh={mutate} />}
            </div>
            <SetUp settings={data.settings} refresh={mutate} />
          </>
        ) : (
          <Waiting error={error} />
        )}
      </Card>
      <DingTalkUsers />
    </>
  );
}
