import { createContext, useCallback, useContext, useEffect, useState, type ReactNode } from "react";
import { readAgenda, type Agenda } from "../api/agenda";
import { peopleApi, type People } from "../api/people";
import { useUnread } from "../chat/unread";
import { tabSocket } from "../live/tab-socket";
import { useSession } from "../session/session";
import { useInterval } from "../ui/useInterval";
import { useLoaded, type Loaded } from "../ui/useLoaded";

export interface Lobby {
  /** Empty until it has loaded. */
  people: People;
  peopleLoaded: Loaded<People>;
  refreshPeople: () => void;
  /** Empty until it has loaded. */
  agenda: Agenda;
  refreshAgenda: () => void;
  /** The ids of the friends whose last message has not been read. */
  unread: string[];
  /** This page had a user, and their session has ended. */
  signedOut: boolean;
  dismissSignedOut: () => void;
}

const NO_PEOPLE: People = { friends: [], asking: [], asked: [], blocked: [], muted: [] };
const NO_AGENDA: Agenda = { time: 0, tables: [], invitations: [], queue_invitations: [], messages: [] };

const PAUSE_RECHECK_MS = 15_000;

const LobbyContext = createContext<Lobby | null>(null);

export function useLobby(): Lobby {
  const lobby = useContext(LobbyContext);
  if (!lobby) throw new Error("useLobby needs a LobbyProvider above it");
  return lobby;
}

/** It goes by the user alone, so it makes no difference whether the socket or a request found out first. */
function useSignedOut(userId: string | undefined) {
  const [hadUser, setHadUser] = useState(false);
  if (userId && !hadUser) setHadUser(true);
  return { signedOut: hadUser && !userId, dismissSignedOut: useCallback(() => setHadUser(false), []) };
}

/** Holds the user's own state. It is read at every connection, and whenever a message says that it has changed. */
export function LobbyProvider({ children }: { children: ReactNode }) {
  const { user, refresh: refreshSession } = useSession();
  const userId = user?.id;
  const peopleLoaded = useLoaded(async () => (userId ? peopleApi.list() : NO_PEOPLE), [userId]);
  const { value: people = NO_PEOPLE, refresh: refreshPeople } = peopleLoaded;
  const { value: agenda = NO_AGENDA, refresh: refreshAgenda } = useLoaded(
    async () => (userId ? readAgenda() : NO_AGENDA),
    [userId],
  );

  useEffect(() => {
    if (!userId) return;
    // After a failure the socket will be down too, and this runs again when it opens.
    const checkSession = () => void refreshSession().catch(() => undefined);
    const stopListening = tabSocket.listen({
      opened() {
        checkSession();
        refreshPeople();
        refreshAgenda();
      },
      received({ type }) {
        if (type === "signed_out") checkSession();
        if (type === "friends") refreshPeople();
        if (type === "agenda") refreshAgenda();
      },
    });
    // Another tab may have signed in as someone else.
    addEventListener("focus", checkSession);
    return () => {
      removeEventListener("focus", checkSession);
      stopListening();
    };
  }, [userId, refreshSession, refreshPeople, refreshAgenda]);

  // A node can die between storing a resumption and telling of it, and no later call would make up for that.
  useInterval(refreshAgenda, agenda.tables.some(({ paused }) => paused) ? PAUSE_RECHECK_MS : null);

  const unread = useUnread(userId, agenda, people);
  const lobby = { people, peopleLoaded, refreshPeople, agenda, refreshAgenda, unread, ...useSignedOut(userId) };
  return <LobbyContext value={lobby}>{children}</LobbyContext>;
}
