import { useCallback } from "react";
import { commonText } from "../text/common";
import { useLoaded } from "../ui/useLoaded";
import { useSession, whatHoldsTheName, whoAmI } from "./session";

export function NameField() {
  const { user, name, setName } = useSession();
  const locked = useLoaded(useCallback(async () => user && whatHoldsTheName(await whoAmI()), [user])).value;
  return (
    <label className="field">
      {commonText.yourName}
      <input
        value={locked ? user?.name : name}
        onChange={(event) => setName(event.target.value)}
        onFocus={(event) => event.target.select()}
        readOnly={Boolean(locked)}
        dir="auto"
        autoComplete="nickname"
        required
      />
      {locked && <small>{locked === "games" ? commonText.nameLocked : commonText.nameKeepsBoards}</small>}
    </label>
  );
}
