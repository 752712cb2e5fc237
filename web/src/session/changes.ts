import { actFor, actingEvents, actingFor } from "../api/acting";
import type { User } from "../api/types";
import { tabSocket } from "../live/tab-socket";
import { drafts } from "../studio/workshop";

const otherTabs = new BroadcastChannel("serpentine.user");

/** From now on calls are made for this user alone. What was drawn here with nobody signed in becomes theirs. */
export function noteUser(user: User | null): void {
  if (user?.id === actingFor()) return;
  actFor(user?.id);
  tabSocket.changeUser(user !== null);
  if (user) drafts.claim(user.id);
  otherTabs.postMessage("changed");
}

/** Calls `check` whenever the user may have changed, until the function returned is called. */
export function onPossibleChange(check: () => void): () => void {
  const following = new AbortController();
  otherTabs.addEventListener("message", check, { signal: following.signal });
  actingEvents.addEventListener("doubted", check, { signal: following.signal });
  return () => following.abort();
}
