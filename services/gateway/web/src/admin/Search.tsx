import { useState } from "react";
import { api, must, useData } from "../api/client";
import type { Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form, SelectField } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Card } from "../ui/parts";
import { Action, SecretFields, secretIn, TimeoutField } from "./fields";
import { useServers } from "./Servers";

type Provider = Schemas["ProviderView"];
const KINDS: Record<Provider["kind"], string> = {
  searxng: "SearXNG",
  mcp: "MCP",
  bing: "Bing",
  duckduckgo: "DuckDuckGo",
};

type LineProps = { provider: Provider; place: number; raise: () => Promise<unknown>; changed: () => Promise<unknown> };

function ProviderLine({ provider, place, raise, changed }: LineProps) {
  const { t, language } = useLanguage();
  const server = useServers().data?.find((each) => each.id === provider.server);
  const [trial, setTrial] = useState<Schemas["Trial"]>();
  const params = { path: { provider_id: provider.id }, query: { language } };
  const facts = [provider.address, provider.tool, t(`${provider.timeout} s`, `${provider.timeout} 秒`)];
  return (
    <li>
      <strong className="grow">{`${place + 1}. ${server?.name ?? KINDS[provider.kind]}`}</strong>
      <Action label="↑" name={t("Try it earlier", "上移")} disabled={place === 0} action={raise} />
      <Action
        label={t("Test", "测试")}
        action={() => must(api.POST("/api/admin/search-providers/{provider_id}/test", { params })).then(setTrial)}
      />
      <Confirm
        label={t("Remove", "移除")}
        question={t("Searches will no longer go to this provider.", "搜索将不再发往此服务。")}
        action={() => must(api.DELETE("/api/admin/search-providers/{provider_id}", { params })).then(changed)}
      />
      <p className="about">{facts.filter(Boolean).join(" · ")}</p>
      {trial && (
        <p role="status" className={trial.found ? "notice good" : "notice bad"}>
          {trial.problem ?? t(`Pages found: ${trial.found}`, `找到 ${trial.found} 个网页`)}
        </p>
      )}
    </li>
  );
}

function NewProvider({ changed }: { changed: () => Promise<unknown> }) {
  const { t, language } = useLanguage();
  const [kind, setKind] = useState<Provider["kind"]>("searxng");
  const tools = (useServers().data ?? []).flatMap((server) =>
    server.tools.filter((tool) => tool.read_only).map((tool) => ({ server, tool })),
  );
  async function add(field: (name: string) => string) {
    const [server, tool] = kind === "mcp" ? JSON.parse(field("tool")) : [];
    const body = {
      kind,
      server,
      tool,
      url: field("url") || null,
      timeout: Number(field("timeout")),
      ...secretIn(field),
    };
    await must(api.POST("/api/admin/search-providers", { params: { query: { language } }, body }));
    await changed();
  }
  return (
    <Card title={t("Add a provider", "添加搜索服务")}>
      <p className="quiet">
        {t("The words that a learner searches for are sent to it.", "学习者搜索的内容会发送给该服务。")}
      </p>
      <SelectField
        label={t("Kind", "类型")}
        value={kind}
        onChange={(event) => setKind(event.target.value as typeof kind)}
      >
        {Object.entries(KINDS).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </SelectField>
      <Form submit={t("Add", "添加")} action={add}>
        {kind === "searxng" && (
          <>
            <Field
              label={t("Address, with JSON output enabled", "地址（需开启 JSON 输出）")}
              name="url"
              type="url"
              required
            />
            <SecretFields />
          </>
        )}
        {kind === "mcp" && (
          <SelectField
            label={t("A read-only tool of one of your MCP servers", "已添加的 MCP 服务器上的只读工具")}
            name="tool"
            required
          >
            {tools.map(({ server, tool }) => (
              <option key={server.id + tool.name} value={JSON.stringify([server.id, tool.name])}>
                {`${server.name}: ${tool.title}`}
              </option>
            ))}
          </SelectField>
        )}
        <TimeoutField seconds={8} />
      </Form>
    </Card>
  );
}

export function Search() {
  const { t } = useLanguage();
  const { data: chain, error, mutate } = useData(["search providers"], () => api.GET("/api/admin/search-providers"));
  async function raise(place: number) {
    const ids = (chain ?? []).map((provider) => provider.id);
    ids.splice(place - 1, 0, ...ids.splice(place, 1));
    await must(api.PUT("/api/admin/search-providers", { body: { ids } })).finally(() => mutate());
  }
  return (
    <div className="columns admin">
      <Card title={t("Providers", "搜索服务")}>
        {chain ? (
          <p className="quiet">
            {chain.length
              ? t("They are tried in this order, until one finds something.", "按以下顺序尝试，直到有服务返回结果。")
              : t("Web search is off until you add a provider.", "添加搜索服务后，网络搜索才会开启。")}
          </p>
        ) : (
          <Waiting error={error} />
        )}
        <ul className="lines">
          {chain?.map((provider, place) => (
            <ProviderLine
              key={provider.id}
              provider={provider}
              place={place}
              raise={() => raise(place)}
              changed={() => mutate()}
            />
          ))}
        </ul>
      </Card>
      <NewProvider changed={() => mutate()} />
    </div>
  );
}
