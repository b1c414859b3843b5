import { useState } from "react";
import { api, must, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage, type Wording } from "../language";
import { Confirm, Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card } from "../ui/parts";
import { Action, SecretFields, secretIn, TimeoutField } from "./fields";

type Server = Schemas["ServerView"];
const STATES: Record<Server["state"], [tone: string, name: Wording]> = {
  ok: ["good", ["Connected", "已连接"]],
  untested: ["warn", ["Not tested yet", "尚未测试"]],
  slow: ["warn", ["Too slow", "响应超时"]],
  unreachable: ["bad", ["Unreachable", "无法连接"]],
  refused: ["bad", ["Secret refused", "密钥被拒绝"]],
  not_mcp: ["bad", ["Not an MCP endpoint", "不是 MCP 端点"]],
};

export const useServers = () =>
  useData(["mcp servers"], () => api.GET("/api/admin/mcp-servers"), { refreshInterval: 20_000 });

function ServerLine({ server, changed }: { server: Server; changed: () => Promise<unknown> }) {
  const { t } = useLanguage();
  const [replacing, setReplacing] = useState(false);
  const params = { path: { server_id: server.id } };
  const [tone, state] = STATES[server.state];
  const at = server.checked_at && new Date(server.checked_at).toLocaleTimeString(t("en-GB", "zh-CN"));
  const facts = [
    server.address,
    server.has_secret && t("has a secret", "已设密钥"),
    at && t(`checked at ${at}`, `${at} 检查`),
    server.ms !== null && `${server.ms} ms`,
  ];
  async function replace(field: (name: string) => string) {
    await must(api.PUT("/api/admin/mcp-servers/{server_id}/secret", { params, body: secretIn(field) }));
    await changed();
    setReplacing(false);
  }
  return (
    <li>
      <span className="grow">
        <strong>{server.name}</strong> <span className={`tag ${tone}`}>{t(...state)}</span>
      </span>
      <Action
        label={t("Test", "测试")}
        action={() => must(api.POST("/api/admin/mcp-servers/{server_id}/test", { params })).then(changed)}
      />
      <button type="button" className="plain" onClick={() => setReplacing(true)}>
        {t("New secret", "更换密钥")}
      </button>
      <Confirm
        label={t("Remove", "移除")}
        question={t(
          `The tools of ${server.name} leave the chat and web search.`,
          `${server.name} 的工具将从对话和网络搜索中移除。`,
        )}
        action={() => must(api.DELETE("/api/admin/mcp-servers/{server_id}", { params })).then(changed)}
      />
      <p className="about">{facts.filter(Boolean).join(" · ")}</p>
      {server.tools.length > 0 && (
        <details className="about">
          <summary>{t(`Tools: ${server.tools.length}`, `工具：${server.tools.length} 个`)}</summary>
          <div className="stack tight">
            {server.tools.map((tool) => (
              <p key={tool.name}>
                <strong>{tool.title}</strong>{" "}
                <span className={tool.read_only ? "tag" : "tag warn"}>
                  {tool.read_only ? t("Only reads", "只读") : t("Asks first", "需确认")}
                </span>{" "}
                {tool.description}
              </p>
            ))}
          </div>
        </details>
      )}
      {replacing && (
        <Dialog
          title={t(`New secret for ${server.name}`, `更换 ${server.name} 的密钥`)}
          onClose={() => setReplacing(false)}
        >
          <Form submit={t("Save and test", "保存并测试")} action={replace}>
            <SecretFields />
          </Form>
        </Dialog>
      )}
    </li>
  );
}

export function Servers() {
  const { t, language } = useLanguage();
  const { data: servers, error, mutate } = useServers();
  async function add(field: (name: string) => string) {
    const body = { name: field("name"), url: field("url"), timeout: Number(field("timeout")), ...secretIn(field) };
    await must(api.POST("/api/admin/mcp-servers", { params: { query: { language } }, body }));
    await mutate();
  }
  return (
    <div className="columns admin">
      <Card title={t("Servers", "服务器")}>
        {!servers && <Waiting error={error} />}
        {servers?.length === 0 && (
          <p className="quiet">
            {t(
              "None yet. A server gives the tutor tools, such as a calendar or the weather.",
              "还没有服务器。服务器可以为辅导提供日历、天气等工具。",
            )}
          </p>
        )}
        <ul className="lines">
          {servers?.map((server) => (
            <ServerLine key={server.id} server={server} changed={() => mutate()} />
          ))}
        </ul>
      </Card>
      <Card title={t("Add a server", "添加服务器")}>
        <p className="quiet">
          {t(
            "Every account can use its tools, and what they ask of a tool is sent to it. The secret is never shown again.",
            "所有账户都能使用它的工具，用户对工具提出的内容会发送给它。密钥保存后不再显示。",
          )}
        </p>
        <Form submit={t("Add and test", "添加并测试")} action={add}>
          <Field label={t("Name", "名称")} name="name" maxLength={40} autoComplete="off" required />
          <Field
            label={t("Address (Streamable HTTP)", "地址（Streamable HTTP）")}
            name="url"
            type="url"
            autoComplete="off"
            required
          />
          <SecretFields />
          <TimeoutField seconds={15} />
        </Form>
      </Card>
    </div>
  );
}
