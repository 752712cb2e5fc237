import { useState } from "react";
import { MIN_PASSWORD_LENGTH } from "../api/account";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { TextField } from "../ui/Form";

export function UsernameField(props: { defaultValue?: string; hint?: string }) {
  return (
    <TextField
      name="username"
      label={accountText.username}
      autoComplete="username"
      autoCapitalize="none"
      spellCheck={false}
      dir="auto"
      {...props}
    />
  );
}

export function PasswordField({ label }: { label: string }) {
  return <TextField name="password" label={label} type="password" autoComplete="current-password" />;
}

/** Asks a signed-in user for their password. The hidden name tells a password manager whose it is. */
export function OwnPasswordField() {
  return (
    <>
      <input name="username" autoComplete="username" value={useSession().user?.name ?? ""} readOnly hidden />
      <PasswordField label={accountText.currentPassword} />
    </>
  );
}

/** It can be shown, in place of being typed twice. */
export function NewPasswordField({ label }: { label: string }) {
  const [shown, setShown] = useState(false);
  return (
    <div className="new-password">
      <TextField
        name="new_password"
        label={label}
        hint={accountText.passwordHint(MIN_PASSWORD_LENGTH)}
        type={shown ? "text" : "password"}
        autoComplete="new-password"
        autoCapitalize="none"
        spellCheck={false}
        minLength={MIN_PASSWORD_LENGTH}
      />
      <button type="button" className="text-button" onClick={() => setShown(!shown)}>
        {shown ? accountText.hidePassword : accountText.showPassword}
      </button>
    </div>
  );
}
