import { useState } from "react";
import { EntryForm } from "../account/EntryForm";
import { NewPasswordField } from "../account/fields";
import { RecoveryCode } from "../account/RecoveryCode";
import { accountApi } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { TextField } from "../ui/Form";
import { navigate, paths } from "../ui/router";

export function RecoverPage() {
  const { guest, refresh } = useSession();
  const [nextCode, setNextCode] = useState<string | null>(null);
  // The page for signing in goes on to offer the guest.
  const goOn = () => navigate(guest ? paths.signIn : paths.home, "replaceState");
  if (nextCode) return <RecoveryCode code={nextCode} onDone={goOn} />;

  async function recover(field: (name: string) => string) {
    const reply = await accountApi.recover(field("username"), field("code").trim(), field("new_password"));
    setNextCode(reply.recovery_code);
    await refresh();
  }

  return (
    <EntryForm
      title={accountText.recoverTitle}
      submitLabel={accountText.recover}
      onSubmit={recover}
      footer={<small>{accountText.codeLost}</small>}
    >
      <TextField
        name="code"
        label={accountText.code}
        hint={accountText.codeHint}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <NewPasswordField label={accountText.newPassword} />
    </EntryForm>
  );
}
