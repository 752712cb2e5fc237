import { accountApi } from "../api/account";
import { Refusal } from "../api/http";
import type { User } from "../api/types";
import { useSession } from "../session/session";
import { drafts } from "../studio/workshop";
import { accountText } from "../text/account";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { useLeaving } from "./useLeaving";

interface Props {
  account: User;
  guest: User;
  /** Called once it is answered, either way. Without it the offer stays until it is taken. */
  onDone?: () => void;
}

/** Offers to bring in the guest that this browser had before the sign-in, who may be somebody else. */
export function GuestOffer({ account, guest, onDone }: Props) {
  const { refresh } = useSession();
  const { run, busy, error } = useAction();
  const leave = useLeaving();

  async function bring() {
    try {
      await accountApi.merge(guest.id);
    } catch (failure) {
      // Without a clear no it may have been done, and the guest's drafts must not be left with nobody.
      const refused = failure instanceof Refusal && failure.code !== "unavailable";
      if (!refused) drafts.handOver(guest.id, account.id);
      const stillWaiting = (await refresh()).guest?.id === guest.id;
      if (refused || stillWaiting) throw failure;
    }
    drafts.handOver(guest.id, account.id);
    await refresh();
    onDone?.();
  }

  return (
    <section className="card stack">
      <h2>{accountText.offerTitle(guest.name)}</h2>
      <p>{accountText.offer(account.name)}</p>
      <p>{accountText.offerOtherwise}</p>
      <ErrorLine error={error} />
      <button className="button button-primary" aria-disabled={busy} onClick={() => run(bring)}>
        {accountText.bringGuest}
      </button>
      {onDone && (
        <button className="button" onClick={onDone}>
          {accountText.leaveGuest}
        </button>
      )}
      {error && (
        <button className="button" onClick={() => run(() => leave(accountApi.signOut))}>
          {accountText.backToGuest}
        </button>
      )}
    </section>
  );
}
