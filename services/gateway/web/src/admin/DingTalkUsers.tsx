import { api, must, useData } from "../api/client";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form, SelectField } from "../ui/forms";
import { Problem } from "../ui/Problem";
import { Card } from "../ui/parts";

const LINK = "/api/admin/dingtalk/users/{account_id}";
const of = (account: string) => ({ params: { path: { account_id: account } } });

export function DingTalkUsers() {
  const { t } = useLanguage();
  const { data: people } = useData(["people"], () => api.GET("/api/admin/accounts"));
  const { data: links, error, mutate } = useData(["dingtalk-users"], () => api.GET("/api/admin/dingtalk/users"));
  async function link(field: (name: string) => string) {
    await must(api.PUT(LINK, { ...of(field("account")), body: { user_id: field("user") } }));
    await mutate();
  }
  return (
    <Card title={t("Accounts linked to DingTalk", "已关联钉钉的账户")}>
      <p className="quiet">
        {t(
          "Whoever writes to the bot gets an account. Link an existing account to let it use that person's DingTalk calendar and to-dos, and to let that person reach it through the bot.",
          "给机器人发消息的人会自动获得账户。关联已有账户后，该账户可使用此人的钉钉日历和待办，此人也可通过机器人使用该账户。",
        )}
      </p>
      <Form inline submit={t("Link", "关联")} action={link}>
        <SelectField label={t("Account", "账户")} name="account" required>
          <option value="">{t("Choose…", "请选择…")}</option>
          {people?.map((person) => (
            <option key={person.id} value={person.id}>
              {person.name}
            </option>
          ))}
        </SelectField>
        <Field label={t("UserID in DingTalk", "钉钉 UserID")} name="user" maxLength={200} required />
      </Form>
      <Problem error={error} />
      <ul className="lines">
        {links?.map((each) => (
          <li key={each.account}>
            <span className="grow">
              {each.name} <span className="quiet">· {each.user_id}</span>
            </span>
            <Confirm
              label={t("Unlink", "取消关联")}
              question={t(
                `${each.name} keeps its work. This person's next message to the bot makes a new account.`,
                `${each.name} 的数据会保留。此人再给机器人发消息时将获得一个新账户。`,
              )}
              action={() => must(api.DELETE(LINK, of(each.account))).then(() => mutate())}
            />
          </li>
        ))}
      </ul>
    </Card>
  );
}
