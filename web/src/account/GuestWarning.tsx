import { whoAmI } from "../session/identity";
import { useSession } from "../session/session";
import { accountText } from "../text/account";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

/** Says what signing in will mean for the guest that this browser has. */
export function GuestWarning() {
  const { user, registered } = useSession();
  const guest = registered ? null : user;
  const game = useLoaded(async () => guest && (await whoAmI()).games[0], [guest]).value;
  if (!guest) return null;
  return (
    <p className="notes">
      {accountText.guestWaits(guest.name)}
      {game && <Link href={paths.game(game)}>{accountText.finishFirst}</Link>}
    </p>
  );
}
