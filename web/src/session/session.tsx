import { createContext, useCallback, useContext, useEffect, useRef, useState, type ReactNode } from "react";
import { accountApi } from "../api/account";
import { api, Refusal } from "../api/http";
import type { User } from "../api/types";
import { commonText } from "../text/common";
import { siteText } from "../text/site";
import { Loading } from "../ui/Notice";
import { useInterval } from "../ui/useInterval";
import { useLoaded } from "../ui/useLoaded";
import { noteUser, onPossibleChange } from "./changes";
import { whoAmI, type Identity } from "./identity";

export interface Session extends Omit<Identity, "games"> {
  /** What is in the name field, on whichever page it stands. */
  name: string;
  setName: (name: string) => void;
  /** Makes sure that there is a user: the present one, renamed if a new name was typed, or else a new guest. */
  signIn: () => Promise<void>;
  /** Asks the server again who this is. */
  refresh: () => Promise<Identity>;
}

const RETRY_MS = 5000;

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("useSession needs a SessionProvider above it");
  return session;
}

// Asked as the module loads, so that the answer travels while React starts. Without one the shell opens all the same.
const asked = whoAmI().catch((): Identity => ({ user: null, registered: false, games: [], unknown: true }));
async function firstIdentity(): Promise<Identity> {
  const identity = await asked;
  noteUser(identity.user);
  return identity;
}

export function SessionProvider({ children }: { children: ReactNode }) {
  const me = useLoaded(firstIdentity, []);
  if (me.value) return <KnownSession initial={me.value}>{children}</KnownSession>;
  return (
    <main>
      <Loading />
    </main>
  );
}

const nameFor = (user: User | null) => user?.name ?? commonText.suggestName();

const fingerprint = ({ user, registered, guest, banned, unknown }: Identity) =>
  JSON.stringify([user, registered, guest, banned, unknown]);

function KnownSession({ initial, children }: { initial: Identity; children: ReactNode }) {
  const [identity, setIdentity] = useState(initial);
  const [given, setGiven] = useState(() => nameFor(initial.user));
  // Only a name that was typed is sent as a change, so that a page left open cannot bring an old one back.
  const [typed, setName] = useState<string | null>(null);
  const name = typed ?? given;
  const known = useRef(initial);
  const adoptions = useRef(0);

  // An unchanged identity is left alone, so that nothing reloads and a name being typed is kept.
  const adopt = useCallback((found: Identity) => {
    if (fingerprint(found) === fingerprint(known.current)) return;
    known.current = found;
    adoptions.current++;
    noteUser(found.user);
    setIdentity(found);
    setGiven(nameFor(found.user));
    setName(null);
  }, []);

  const refresh = useCallback(async () => {
    // An answer may be about the old cookie if the user changed while it was on its way.
    for (;;) {
      const before = adoptions.current;
      const found = await whoAmI();
      if (adoptions.current !== before) continue;
      adopt(found);
      return found;
    }
  }, [adopt]);

  const retry = useCallback(() => void refresh().catch(() => undefined), [refresh]);
  useEffect(() => onPossibleChange(retry), [retry]);
  useInterval(retry, identity.unknown ? RETRY_MS : null);
  useEffect(() => {
    if (!identity.unknown) return;
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [identity.unknown, retry]);

  async function signIn() {
    // Another tab may have signed in meanwhile.
    const current = await whoAmI();
    // What was asked for on one user's page is never done for the next, or for a new guest.
    if (identity.user && current.user?.id !== identity.user.id) {
      adopt(current);
      throw new Refusal("unauthorized", siteText.signedOut);
    }
    if (!current.user && !current.banned) {
      return adopt({ user: (await api.createGuest(name)).user, registered: false, games: [] });
    }
    adopt(current);
    if (!current.user || current.registered || typed === null || typed.trim() === current.user.name) return;
    adopt({ ...current, user: (await accountApi.rename(typed)).user });
    setName(null);
  }

  return <SessionContext value={{ ...identity, name, setName, signIn, refresh }}>{children}</SessionContext>;
}
