import { useState } from "react";
import { NewPasswordField, UsernameField } from "../account/fields";
import { GuestWarning } from "../account/GuestWarning";
import { RecoveryCode } from "../account/RecoveryCode";
import { accountApi } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Form, TextField } from "../ui/Form";
import { navigate, paths } from "../ui/router";

export function RecoverPage() {
  const { refresh } = useSession();
  const [nextCode, setNextCode] = useState<string | null>(null);
  if (nextCode) return <RecoveryCode code={nextCode} onDone={() => navigate(paths.home, "replaceState")} />;

  async function recover(field: (name: string) => string) {
    const reply = await accountApi.recover(field("username"), field("code").trim(), field("new_password"));
    setNextCode(reply.recovery_code);
    await refresh();
  }

  return (
    <div className="page page-narrow">
      <h1>{accountText.recoverTitle}</h1>
      <section className="card">
        <GuestWarning />
        <Form submitLabel={accountText.recover} tone="primary" onSubmit={recover}>
          <UsernameField />
          <TextField
            name="code"
            label={accountText.code}
            hint={accountText.codeHint}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
          />
          <NewPasswordField label={accountText.newPassword} />
        </Form>
        <small>{accountText.codeLost}</small>
      </section>
    </div>
  );
}
