import { accountApi } from "../api/account";
import { accountText } from "../text/account";
import { Form } from "../ui/Form";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { NewPasswordField, OwnPasswordField } from "./fields";
import { useLeaving } from "./useLeaving";

export function SignOutCard() {
  const { run, error } = useAction();
  const leave = useLeaving();
  return (
    <section className="card">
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
    <details className="card">
      <summary>{accountText.passwordTitle}</summary>
      <Form submitLabel={accountText.changePassword} onSubmit={change}>
        <OwnPasswordField />
        <NewPasswordField label={accountText.newPassword} />
      </Form>
    </details>
  );
}

export function NewCodeCard({ onCode }: { onCode: (code: string) => void }) {
  async function renew(field: (name: string) => string) {
    onCode((await accountApi.newRecoveryCode(field("password"))).recovery_code);
  }

  return (
    <details className="card">
      <summary>{accountText.newCodeTitle}</summary>
      <Form submitLabel={accountText.newCode} onSubmit={renew}>
        <p>{accountText.newCodeHint}</p>
        <OwnPasswordField />
      </Form>
    </details>
  );
}
