import { useSyncExternalStore } from "react";
import { chatApi } from "../api/chat";
import type { Friend } from "../api/people";
import { ReadMarks } from "./marks";

/** Each one costs a request. */
const MAX_CONVERSATIONS_CHECKED = 20;

// The browser sends this event only to other tabs, so this one is told in the same way.
export const readMarks = new ReadMarks(
  () => localStorage,
  () => dispatchEvent(new Event("storage")),
);

function subscribe(notify: () => void): () => void {
  addEventListener("storage", notify);
  return () => removeEventListener("storage", notify);
}

/** The ids of those `friends` whose last message has not been read. */
export function useUnread(user: string | undefined, friends: Friend[]): string[] {
  // Joined, the list compares by value.
  const unread = useSyncExternalStore(subscribe, () => (user ? readMarks.unread(user).join() : "")).split(",");
  return friends.map((friend) => friend.user.id).filter((id) => unread.includes(id));
}

/** Looks for messages that came while the user had no socket open. */
export async function findMissedMessages(user: string, friends: string[]): Promise<void> {
  for (const friend of friends.slice(0, MAX_CONVERSATIONS_CHECKED)) {
    const last = (await chatApi.read("friend", friend)).messages.at(-1);
    if (last) readMarks.heard(user, friend, last);
  }
}
