import { api, must, useAction } from "../api/client";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Problem } from "../ui/Problem";
import { Card, Heading } from "../ui/parts";
import { NewPassword } from "./Entry";
import { Goal } from "./Goal";
import { Keys } from "./Keys";
import { hasUnsentWriting, leave, useAccount } from "./session";

export default function AccountPage() {
  const { t } = useLanguage();
  const account = useAccount();
  const { run, error } = useAction();
  const signOut = () => must(api.POST("/auth/sign-out")).then(() => leave(account));
  const changePassword = (field: (name: string) => string) =>
    must(api.PUT("/api/account/password", { body: { current: field("current"), new: field("password") } }));
  return (
    <>
      <Heading title={t("Account", "账户")}>
        <span>
          {t("You sign in as ", "你的登录名是 ")}
          <strong>{account.name}</strong>
        </span>
        {hasUnsentWriting(account) ? (
          <Confirm
            className=""
            label={t("Sign out", "退出登录")}
            question={t(
              "You have a draft that was not marked. Signing out removes it from this browser.",
              "你有一份尚未评分的草稿，退出登录会将它从此浏览器中清除。",
            )}
            action={signOut}
          />
        ) : (
          <button type="button" onClick={() => run(signOut)}>
            {t("Sign out", "退出登录")}
          </button>
        )}
      </Heading>
      <Problem error={error} />
      <div className="columns">
        <div className="stack">
          <Card title={t("Your goal", "你的目标")}>
            <Goal />
          </Card>
          <Card title={t("Password", "密码")}>
            <Form submit={t("Set the password", "设置密码")} done={t("Saved", "已保存")} action={changePassword}>
              <Field
                label={t("Current password, if you have one", "当前密码（如已设置）")}
                name="current"
                type="password"
                autoComplete="current-password"
              />
              <NewPassword />
            </Form>
          </Card>
        </div>
        <div className="stack">
          <Keys />
          <Card title={t("Your data", "你的数据")}>
            <p className="quiet">
              {t(
                "The export is one JSON file with all that is stored for you.",
                "导出的 JSON 文件包含为你保存的全部内容。",
              )}
            </p>
            <div className="row">
              <a className="button" href="/api/account/export" download>
                {t("Export everything", "导出全部数据")}
              </a>
              <Confirm
                label={t("Delete my account", "删除我的账户")}
                question={t(
                  "Every essay, report, class and key of this account is deleted for good.",
                  "此账户的所有作文、报告、班级和密钥都将被永久删除。",
                )}
                action={() => must(api.DELETE("/api/account")).then(() => leave(account))}
              />
            </div>
          </Card>
        </div>
      </div>
    </>
  );
}
