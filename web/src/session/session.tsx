import { createContext, useContext, useState, type ReactNode } from "react";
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

/** The cookie is hidden from scripts, so only the server can say who this is. */
export async function whoAmI(): Promise<{ user: User | null; games: string[] }> {
  try {
    return await api.me();
  } catch (error) {
    if (isRefusal(error, "unauthorized")) return { user: null, games: [] };
    throw error;
  }
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const me = useLoaded(whoAmI);
  return me.value ? <KnownSession initialUser={me.value.user}>{children}</KnownSession> : <NotLoaded {...me} />;
}

function KnownSession({ initialUser, children }: { initialUser: User | null; children: ReactNode }) {
  const [user, setUser] = useState(initialUser);
  const [name, setName] = useState(() => initialUser?.name ?? commonText.suggestName());

  async function signIn() {
    // Another tab may have signed in meanwhile. A new name means a new guest, who would lose the old one's seats.
    const current = await whoAmI();
    const keep = current.games.length > 0 || current.user?.name === name.trim();
    const signedIn = (keep && current.user) || (await api.createGuest(name)).user;
    setUser(signedIn);
    setName(signedIn.name);
  }

  return <SessionContext value={{ user, name, setName, signIn }}>{children}</SessionContext>;
}
