import { api, isRefusal } from "../api/http";
import type { User } from "../api/types";
import { routeAt } from "../site/routes";

export interface Identity {
  user: User | null;
  registered: boolean;
  /** The guest that this browser had before the sign-in. */
  guest?: User;
  banned?: boolean;
  /** The server has not been reached since the page opened. */
  unknown?: boolean;
  games: string[];
}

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
  const route = routeAt(path);
  return route.name === "game" && (await whoAmI()).games.includes(route.params.id);
}
