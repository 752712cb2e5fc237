import { useCallback } from "react";
import { commonText } from "../text/common";
import { useLoaded } from "../ui/useLoaded";
import { whatHoldsTheName, whoAmI } from "./identity";
import { useSession } from "./session";

export function NameField() {
  const { user, registered, name, setName } = useSession();
  const found = useLoaded(useCallback(async () => user && whatHoldsTheName(await whoAmI()), [user])).value;
  const holder = registered ? "account" : found;
  return (
    <label className="field">
      {commonText.yourName}
      <input
        value={holder && user ? user.name : name}
        onChange={(event) => setName(event.target.value)}
        onFocus={(event) => event.target.select()}
        readOnly={Boolean(holder)}
        dir="auto"
        autoComplete="nickname"
        required
      />
      {holder && <small>{commonText.nameHeldBy[holder]}</small>}
    </label>
  );
}
