import { useEffect } from "react";
import { commonText } from "../text/common";
import { useSession } from "./session";

/** What the server adds to a name that looks like an account's. */
const MARKED_AS_GUEST = / \(guest( \d+)?\)$/;

export function NameField() {
  const { user, registered, name, setName, refresh } = useSession();
  const userId = user?.id;
  // The operator, or another tab, may have changed the name since the page opened.
  useEffect(() => void (userId && refresh().catch(() => undefined)), [userId, refresh]);
  return (
    <label className="field">
      {commonText.yourName}
      <input
        value={name}
        onChange={(event) => setName(event.target.value)}
        onFocus={(event) => event.target.select()}
        readOnly={registered}
        dir="auto"
        autoComplete="nickname"
        required
      />
      {registered && <small>{commonText.nameOfAccount}</small>}
      {!registered && MARKED_AS_GUEST.test(name) && <small>{commonText.nameMarked}</small>}
    </label>
  );
}
