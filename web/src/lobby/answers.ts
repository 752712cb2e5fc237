// Which calls this tab has answered. It outlasts a reload, so that the back button still leads away from a table.
// A new tab starts with none, so a player who closed theirs by mistake is called again.
import { useSyncExternalStore } from "react";
import { actingFor } from "../api/acting";
import type { Answered } from "./calls";

const REMEMBERED = 50;

interface Answer {
  user: string;
  subject: string;
  at: number;
}

const NONE: Answered = {};
const byUser = new Map<string, Answered>();
const listeners = new Set<() => void>();
const otherTabs = new BroadcastChannel("serpentine.answers");
otherTabs.onmessage = ({ data }: MessageEvent<Answer>) => remember(data);

const keyOf = (user: string) => `serpentine.answered.${user}`;

function stored(user: string): Answered {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(user)) ?? "{}") as Answered;
  } catch {
    return {};
  }
}

function answeredBy(user: string): Answered {
  const answered = byUser.get(user) ?? stored(user);
  byUser.set(user, answered);
  return answered;
}

function remember({ user, subject, at }: Answer): void {
  const { [subject]: earlier = 0, ...others } = answeredBy(user);
  if (at <= earlier) return;
  const answered = Object.fromEntries([...Object.entries(others), [subject, at] as const].slice(-REMEMBERED));
  byUser.set(user, answered);
  try {
    sessionStorage.setItem(keyOf(user), JSON.stringify(answered));
  } catch {
    // Without storage, only a reload repeats a call.
  }
  for (const notify of listeners) notify();
}

/** Ends the calls on `subject` that were made up to the server's time `at`. */
export function answer({ subject, at }: Omit<Answer, "user">): void {
  const user = actingFor();
  if (!user) return;
  remember({ user, subject, at });
  // A hidden tab must not use up the call of the tab that the user is looking at.
  if (!document.hidden) otherTabs.postMessage({ user, subject, at } satisfies Answer);
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export const useAnswered = (user: string | undefined) =>
  useSyncExternalStore(subscribe, () => (user ? answeredBy(user) : NONE));
