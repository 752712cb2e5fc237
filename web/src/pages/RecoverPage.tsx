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
  const { user, guest, refresh } = useSession();
  const [next, setNext] = useState<{ code: string; owner?: string } | null>(null);
  // The page for signing in goes on to offer the guest.
  const goOn = () => navigate(guest ? paths.signIn : paths.home, "replaceState");
  // Should its owner be signed out while the code is on show, it is not left for the next person.
  if (next && (!next.owner || next.owner === user?.id)) return <RecoveryCode code={next.code} onDone={goOn} />;

  async function recover(field: (name: string) => string) {
    const reply = await accountApi.recover(field("username"), field("code").trim(), field("new_password"));
    setNext({ code: reply.recovery_code });
    const owner = (await refresh()).user?.id;
    setNext({ code: reply.recovery_code, owner });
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
