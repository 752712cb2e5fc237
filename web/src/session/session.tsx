import { createContext, useContext, useState, type ReactNode } from "react";
import { boardsApi } from "../api/boards";
import { api, isRefusal } from "../api/http";
import type { User } from "../api/types";
import { commonText } from "../text/common";
import { NotLoaded } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

export interface Session {
  user: User | null;
  /** What is in the name field, on whichever page it stands. */
  name: string;
  setName: (name: string) => void;
  /** Makes sure that there is a guest of that name. */
  signIn: () => Promise<void>;
}

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("useSession needs a SessionProvider above it");
  return session;
}

interface Identity {
  user: User | null;
  games: string[];
}

/** The cookie is hidden from scripts, so only the server can say who this is. */
export async function whoAmI(): Promise<Identity> {
  try {
    return await api.me();
  } catch (error) {
    if (isRefusal(error, "unauthorized")) return { user: null, games: [] };
    throw error;
  }
}

/** A new name means a new guest, who would lose the old one's seats and saved boards. Says which are at stake. */
export async function whatHoldsTheName({ user, games }: Identity): Promise<"games" | "boards" | null> {
  if (!user) return null;
  if (games.length > 0) return "games";
  return (await boardsApi.mine()).length > 0 ? "boards" : null;
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const me = useLoaded(whoAmI);
  return me.value ? <KnownSession initialUser={me.value.user}>{children}</KnownSession> : <NotLoaded {...me} />;
}

function KnownSession({ initialUser, children }: { initialUser: User | null; children: ReactNode }) {
  const [user, setUser] = useState(initialUser);
  const [name, setName] = useState(() => initialUser?.name ?? commonText.suggestName());

  async function signIn() {
    // Another tab may have signed in meanwhile.
    const current = await whoAmI();
    const keep = current.user?.name === name.trim() || (await whatHoldsTheName(current)) !== null;
    const signedIn = (keep && current.user) || (await api.createGuest(name)).user;
    setUser(signedIn);
    setName(signedIn.name);
  }

  return <SessionContext value={{ user, name, setName, signIn }}>{children}</SessionContext>;
}
