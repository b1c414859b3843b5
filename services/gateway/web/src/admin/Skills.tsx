import { useState } from "react";
import { api, bytesOf, must, useAction, useData } from "../api/client";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { DropZone } from "../ui/files";
import { Field, Form } from "../ui/forms";
import { Problem, Waiting } from "../ui/Problem";
import { Card } from "../ui/parts";
import { Action } from "./fields";

export function Skills() {
  const { t, language } = useLanguage();
  const params = { query: { language } };
  const { data, error, mutate } = useData(["skills", language], () => api.GET("/api/admin/skills", { params }));
  const [installed, setInstalled] = useState<string>();
  const upload = useAction();
  const of = (name: string) => ({ params: { path: { skill_name: name } } });
  async function install(reply: Promise<{ name: string }>) {
    setInstalled(undefined);
    setInstalled((await reply).name);
    await mutate();
  }
  async function installFiles(files: File[]) {
    for (const file of files) await install(must(api.POST("/api/admin/skills", { params, ...bytesOf(file) })));
  }
  return (
    <div className="columns admin">
      <Card title={t("Installed", "已安装")}>
        {!data && <Waiting error={error} />}
        {data?.sandbox === false && (
          <p className="notice warn">
            {t(
              "There is no working sandbox (bubblewrap) here, so skills' scripts are refused. The shipped skills need none.",
              "本站没有可用的沙箱（bubblewrap），技能自带的脚本不会运行。内置技能不需要沙箱。",
            )}
          </p>
        )}
        <ul className="lines">
          {data?.skills.map((skill) => (
            <li key={skill.name}>
              <span className="grow">
                <strong>{skill.name}</strong> {skill.shipped && <span className="tag">{t("Shipped", "内置")}</span>}
                {!!skill.scripts?.length && (
                  <span className={data.sandbox ? "tag" : "tag warn"}>{t("Has scripts", "含脚本")}</span>
                )}
              </span>
              <Confirm
                label={t("Remove", "移除")}
                question={t(`Nobody will be able to use ${skill.name}.`, `移除后，任何人都无法再使用 ${skill.name}。`)}
                action={() => must(api.DELETE("/api/admin/skills/{skill_name}", of(skill.name))).then(() => mutate())}
              />
              <p className="about">{skill.description}</p>
            </li>
          ))}
          {data?.removed.map((name) => (
            <li key={name}>
              <span className="grow quiet">
                {name} <span className="tag warn">{t("Removed", "已移除")}</span>
              </span>
              <Action
                label={t("Restore", "恢复")}
                action={() => must(api.POST("/api/admin/skills/{skill_name}/restore", of(name))).then(() => mutate())}
              />
            </li>
          ))}
        </ul>
      </Card>
      <Card title={t("Install a skill", "安装技能")}>
        <Form
          inline
          submit={t("Install", "安装")}
          action={(field) =>
            install(must(api.POST("/api/admin/skills/fetch", { params, body: { url: field("url") } })))
          }
        >
          <Field
            label={t("Address of a zip, SKILL.md or GitHub folder", "zip、SKILL.md 或 GitHub 文件夹的网址")}
            name="url"
            type="url"
            required
          />
        </Form>
        <DropZone
          hint={t(
            "Or drop a zip or a SKILL.md here. It replaces a skill of the same name.",
            "也可以把 zip 或 SKILL.md 拖到这里。同名技能会被替换。",
          )}
          onFiles={(files) => upload.run(() => installFiles(files))}
        />
        <Problem error={upload.error} />
        {installed && (
          <p role="status" className="notice good">
            {t(`Installed ${installed}.`, `已安装 ${installed}。`)}
          </p>
        )}
      </Card>
    </div>
  );
}
