import { useSyncExternalStore } from "react";
import type { Agenda } from "../api/agenda";
import type { People } from "../api/people";
import { ReadMarks } from "./marks";

// The browser sends this event only to other tabs, so this one is told in the same way.
export const readMarks = new ReadMarks(
  () => localStorage,
  () => dispatchEvent(new Event("storage")),
);

function subscribe(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

/** The ids of the friends whose last message has not been read. */
export function useUnread(user: string | undefined, { messages }: Agenda, { friends }: People): string[] {
  // Joined, the list compares by value.
  const unread = useSyncExternalStore(subscribe, () => (user ? readMarks.unread(user, messages).join() : "")).split(
    ",",
  );
  return friends.map((friend) => friend.user.id).filter((id) => unread.includes(id));
}
