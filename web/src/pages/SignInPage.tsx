import { EntryForm } from "../account/EntryForm";
import { PasswordField } from "../account/fields";
import { GuestOffer } from "../account/GuestOffer";
import { accountApi } from "../api/account";
import { isRefusal, Refusal } from "../api/http";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Link, navigate, paths } from "../ui/router";

const goHome = () => navigate(paths.home, "replaceState");

export function SignInPage() {
  const { user, guest, refresh } = useSession();

  async function signIn(field: (name: string) => string) {
    try {
      await accountApi.signIn(field("username"), field("password"));
    } catch (failure) {
      if (!isRefusal(failure, "rate_limited")) throw failure;
      throw new Refusal("rate_limited", `${(failure as Refusal).message} ${accountText.lockedOut}`);
    }
    if (!(await refresh()).guest) goHome();
  }

  if (user && guest) {
    return (
      <div className="page account-page">
        <h1>{accountText.signedInAs(user.name)}</h1>
        <GuestOffer key={guest.id} account={user} guest={guest} onDone={goHome} />
      </div>
    );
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
