import { EntryForm } from "../account/EntryForm";
import { PasswordField } from "../account/fields";
import { accountApi } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Link, navigate, paths } from "../ui/router";

export function SignInPage() {
  const { refresh } = useSession();

  async function signIn(field: (name: string) => string) {
    await accountApi.signIn(field("username"), field("password"));
    await refresh();
    navigate(paths.home, "replaceState");
  }

  const otherWays = (
    <div className="other-ways">
      <Link href={paths.recover}>{accountText.forgotten}</Link>
      <Link href={paths.account}>{accountText.registerTitle}</Link>
    </div>
  );
  return (
    <EntryForm title={accountText.signIn} submitLabel={accountText.signIn} onSubmit={signIn} footer={otherWays}>
      <PasswordField label={accountText.password} />
    </EntryForm>
  );
}
