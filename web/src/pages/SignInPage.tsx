import { PasswordField, UsernameField } from "../account/fields";
import { GuestWarning } from "../account/GuestWarning";
import { accountApi } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Form } from "../ui/Form";
import { Link, navigate, paths } from "../ui/router";

export function SignInPage() {
  const { refresh } = useSession();

  async function signIn(field: (name: string) => string) {
    await accountApi.signIn(field("username"), field("password"));
    await refresh();
    navigate(paths.home, "replaceState");
  }

  return (
    <div className="page page-narrow">
      <h1>{accountText.signIn}</h1>
      <section className="card">
        <GuestWarning />
        <Form submitLabel={accountText.signIn} tone="primary" onSubmit={signIn}>
          <UsernameField />
          <PasswordField label={accountText.password} />
        </Form>
        <div className="link-row">
          <Link href={paths.recover}>{accountText.forgotten}</Link>
          <Link href={paths.account}>{accountText.registerTitle}</Link>
        </div>
      </section>
    </div>
  );
}
