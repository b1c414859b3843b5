import { useEffect, useRef } from "react";
import { api, must, useAction } from "../api/client";
import { useLanguage } from "../language";
import { Field, Form } from "../ui/forms";
import { Waiting } from "../ui/Problem";
import { Heading } from "../ui/parts";

// A fragment is never sent to a server, so no log holds the token.
const token = () => location.hash.slice(1);

export function SignIn() {
  const { t } = useLanguage();
  async function signIn(field: (name: string) => string) {
    await must(api.POST("/auth/sign-in", { body: { name: field("name"), password: field("password") } }));
    location.reload();
  }
  return (
    <div className="card stack narrow">
      <Heading title={t("Sign in", "登录")} />
      <Form submit={t("Sign in", "登录")} action={signIn}>
        <Field label={t("Name", "用户名")} name="name" autoComplete="username" autoCapitalize="none" required />
        <Field label={t("Password", "密码")} name="password" type="password" autoComplete="current-password" required />
      </Form>
      <p className="quiet">
        {t(
          "No account, or forgotten the password? Ask your admin for an invitation. If you run Bandwise yourself, “bandwise link” prints a link that signs you in.",
          "还没有账户或忘记了密码？请向管理员索取邀请链接。如果是你自己运行的 Bandwise，运行“bandwise link”即可获得登录链接。",
        )}
      </p>
    </div>
  );
}

export function Accept() {
  const { t } = useLanguage();
  async function accept(field: (name: string) => string) {
    await must(api.POST("/auth/accept", { body: { token: token(), password: field("password") } }));
    location.replace("/account");
  }
  return (
    <div className="card stack narrow">
      <Heading title={t("Welcome to Bandwise", "欢迎使用 Bandwise")} />
      <Form submit={t("Start", "开始")} action={accept}>
        <NewPassword />
      </Form>
    </div>
  );
}

export function NewPassword() {
  const { t } = useLanguage();
  const label = t("New password (ten characters or more)", "新密码（至少 10 个字符）");
  return <Field label={label} name="password" type="password" autoComplete="new-password" minLength={10} required />;
}

export function FollowLink() {
  const { run, error } = useAction();
  const started = useRef(false);
  useEffect(() => {
    if (started.current) return;
    started.current = true;
    run(async () => {
      // A link that is opened again is spent, but its session may still be good.
      await must(api.POST("/auth/link", { body: { token: token() } })).catch(async (refusal) => {
        if (!(await api.GET("/api/account")).data) throw refusal;
      });
      location.replace("/");
    });
  });
  return <Waiting error={error} />;
}
