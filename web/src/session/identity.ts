import { boardsApi } from "../api/boards";
import { api, call, isRefusal } from "../api/http";
import { peopleApi } from "../api/people";
import { standingsApi } from "../api/standings";
import type { User } from "../api/types";
import { isGamePath, paths } from "../ui/router";

export interface Identity {
  user: User | null;
  registered: boolean;
  banned?: boolean;
  /** The server has not been reached since the page opened. */
  unknown?: boolean;
  games: string[];
}

const TOURNAMENT_ENDINGS = ["finished", "cancelled"];

const NOBODY: Identity = { user: null, registered: false, games: [] };

/** The cookie is hidden from scripts, so only the server can say who this is. */
export async function whoAmI(): Promise<Identity> {
  try {
    return await api.me();
  } catch (error) {
    if (isRefusal(error, "unauthorized")) return NOBODY;
    if (isRefusal(error, "banned")) return { ...NOBODY, banned: true };
    throw error;
  }
}

/** Whether the page at `path` shows a game of the user's that has not ended. */
export async function isPlayingAt(path: string): Promise<boolean> {
  return isGamePath(path) && (await whoAmI()).games.some((id) => paths.game(id) === path);
}

export type NameHolder = "account" | "games" | "tournament" | "boards" | "friends" | "rating";

/** A new name means a new guest, who would lose all that the old one has. Says what is at stake. */
export async function whatHoldsTheName({ user, registered, games }: Identity): Promise<NameHolder | null> {
  if (!user) return null;
  if (registered) return "account";
  if (games.length > 0) return "games";

  const [boards, people, profile] = await Promise.all([
    boardsApi.mine(),
    peopleApi.list(),
    standingsApi.profile(user.id),
  ]);
  if (boards.length > 0) return "boards";
  if (people.friends.length + people.asked.length > 0) return "friends";
  if (profile.rating) return "rating";

  const { mine } = await call<{ mine: { status: string }[] }>("GET", "/tournaments");
  return mine.some(({ status }) => !TOURNAMENT_ENDINGS.includes(status)) ? "tournament" : null;
}
