import { accountApi } from "../api/account";
import type { User } from "../api/types";
import { Avatar } from "../people/Avatar";
import { accountText } from "../text/account";
import { Form } from "../ui/Form";
import { ErrorLine } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { NewPasswordField, OwnPasswordField } from "./fields";
import { Fold } from "./Fold";
import { useLeaving } from "./useLeaving";

export function SignOutCard({ user }: { user: User }) {
  const { run, error } = useAction();
  const leave = useLeaving();
  return (
    <section className="card">
      <div className="heading-row">
        <Avatar person={user} />
        <div className="row-title">
          <strong>{accountText.signedInAs(user.name)}</strong>
          <Link href={paths.profile(user.id)}>{accountText.seeProfile}</Link>
        </div>
      </div>
      <div className="person-actions">
        <button className="button" onClick={() => run(() => leave(accountApi.signOut))}>
          {accountText.signOut}
        </button>
        <button className="button" onClick={() => run(() => leave(accountApi.signOutEverywhere))}>
          {accountText.signOutEverywhere}
        </button>
      </div>
      <ErrorLine error={error} />
    </section>
  );
}

export function PasswordCard({ onCode }: { onCode: (code: string) => void }) {
  async function change(field: (name: string) => string) {
    onCode((await accountApi.changePassword(field("password"), field("new_password"))).recovery_code);
  }

  return (
    <Fold icon="lock" title={accountText.passwordTitle}>
      <Form submitLabel={accountText.changePassword} onSubmit={change}>
        <OwnPasswordField />
        <NewPasswordField label={accountText.newPassword} />
      </Form>
    </Fold>
  );
}

export function NewCodeCard({ onCode }: { onCode: (code: string) => void }) {
  async function renew(field: (name: string) => string) {
    onCode((await accountApi.newRecoveryCode(field("password"))).recovery_code);
  }

  return (
    <Fold icon="key" title={accountText.newCodeTitle}>
      <Form submitLabel={accountText.newCode} onSubmit={renew}>
        <p>{accountText.newCodeHint}</p>
        <OwnPasswordField />
      </Form>
    </Fold>
  );
}
