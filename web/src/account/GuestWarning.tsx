import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Link, paths } from "../ui/router";

/** Signing in replaces the cookie, which is a guest's only key. */
export function GuestWarning() {
  const { user, registered } = useSession();
  if (!user || registered) return null;
  return (
    <p className="notes">
      {accountText.guestLeftBehind(user.name)}
      <Link href={paths.account}>{accountText.keepGuest}</Link>
    </p>
  );
}
