import { useState } from "react";
import { api, must, useData } from "../api/client";
import type { Account, Schemas } from "../api/types";
import { useLanguage } from "../language";
import { Confirm } from "../ui/Dialog";
import { Field, Form, SelectField } from "../ui/forms";
import { Card } from "../ui/parts";
import { Secret } from "./Secret";
import { useAccount } from "./session";

export function People() {
  const { t } = useLanguage();
  const me = useAccount();
  const { data: people, mutate } = useData(["people"], () => api.GET("/api/admin/accounts"));
  const [invitation, setInvitation] = useState<Schemas["Invitation"]>();
  const of = (person: Account) => ({ params: { path: { account_id: person.id } } });
  async function invite(field: (name: string) => string) {
    const body = { name: field("name"), role: field("role") as Account["role"] };
    setInvitation(await must(api.POST("/api/admin/accounts", { body })));
    await mutate();
  }
  return (
    <Card title={t("Accounts", "账户管理")}>
      <Form inline submit={t("Invite", "邀请")} action={invite}>
        <Field label={t("Name to sign in with", "登录用户名")} name="name" maxLength={200} required />
        <SelectField label={t("Role", "角色")} name="role">
          <option value="member">{t("Learner or teacher", "学生或教师")}</option>
          <option value="admin">{t("Admin", "管理员")}</option>
        </SelectField>
      </Form>
      {invitation && (
        <Secret
          label={t(
            `Send this link to ${invitation.account.name}. It works once, for seven days.`,
            `请把此链接发给 ${invitation.account.name}，七天内有效，仅可使用一次。`,
          )}
          value={`${location.origin}/invitation#${invitation.token}`}
        />
      )}
      <ul className="lines">
        {people?.map((person) => (
          <li key={person.id}>
            <span className="grow">
              {person.name} {person.role === "admin" && <span className="tag">{t("Admin", "管理员")}</span>}
            </span>
            {person.id !== "admin" && person.id !== me.id && (
              <>
                <Confirm
                  className="plain"
                  label={t("New invitation", "重新邀请")}
                  question={t(
                    `Whoever opens the new link chooses the password of ${person.name}, and gains the account.`,
                    `打开新链接的人可以重设 ${person.name} 的密码并进入该账户。`,
                  )}
                  action={async () =>
                    setInvitation(await must(api.POST("/api/admin/accounts/{account_id}/invitation", of(person))))
                  }
                />
                <Confirm
                  label={t("Delete", "删除")}
                  question={t(`All the work of ${person.name} goes too.`, `${person.name} 的全部数据也会被删除。`)}
                  action={() => must(api.DELETE("/api/admin/accounts/{account_id}", of(person))).then(() => mutate())}
                />
              </>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
