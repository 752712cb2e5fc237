import { call, gamePath } from "./http";
import type { User } from "./types";

export interface Friend {
  user: User;
  status: "offline" | "online" | "playing";
  /** A public game that they are in. */
  game: string | null;
}

export interface People {
  friends: Friend[];
  /** Those who have asked the caller. */
  asking: User[];
  /** Those whom the caller has asked. */
  asked: User[];
  blocked: User[];
  muted: User[];
}

export type Relation = "friend" | "asked" | "asking" | "blocked" | null;

const entry = (list: string, id: string) => `/${list}/${encodeURIComponent(id)}`;

export const friendPath = (id: string) => entry("friends", id);

export const peopleApi = {
  list: () => call<People>("GET", "/friends"),
  befriend: (who: { user: string } | { username: string }) =>
    call<{ user: User; relation: Relation }>("POST", "/friends", who),
  unfriend: (user: string) => call("DELETE", friendPath(user)),
  block: (user: string) => call("POST", "/blocks", { user }),
  unblock: (user: string) => call("DELETE", entry("blocks", user)),
  mute: (user: string) => call("POST", "/mutes", { user }),
  unmute: (user: string) => call("DELETE", entry("mutes", user)),
  report: (user: string, reason: string, game?: string) => call("POST", "/reports", { user, reason, game }),
  invite: (game: string, user: string) => call<{ online: boolean }>("POST", `${gamePath(game)}/invite`, { user }),
};
