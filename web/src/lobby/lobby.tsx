import { createContext, useCallback, useContext, useEffect, useReducer, type ReactNode } from "react";
import type { Alert } from "../api/messages";
import { peopleApi, type People } from "../api/people";
import { readMarks, useUnread } from "../chat/unread";
import { tabSocket } from "../live/tab-socket";
import { useSession } from "../session/session";
import { useLoaded, type Loaded } from "../ui/useLoaded";
import { EMPTY_INBOX, foldInbox, type Inbox } from "./inbox";

export interface Lobby extends Inbox {
  /** Empty until it has loaded. */
  people: People;
  peopleLoaded: Loaded<People>;
  refreshPeople: () => void;
  /** The ids of the friends whose last message has not been read. */
  unread: string[];
  dismiss: (alert: Alert) => void;
}

const NO_PEOPLE: People = { friends: [], asking: [], asked: [], blocked: [], muted: [] };

const LobbyContext = createContext<Lobby | null>(null);

export function useLobby(): Lobby {
  const lobby = useContext(LobbyContext);
  if (!lobby) throw new Error("useLobby needs a LobbyProvider above it");
  return lobby;
}

/** Hears the user's own messages on every page. */
export function LobbyProvider({ children }: { children: ReactNode }) {
  const { user, refresh } = useSession();
  const userId = user?.id;
  const [inbox, dispatch] = useReducer(foldInbox, EMPTY_INBOX);
  const peopleLoaded = useLoaded(async () => (userId ? peopleApi.list() : NO_PEOPLE), [userId]);
  const refreshPeople = peopleLoaded.refresh;

  useEffect(() => {
    if (!userId) return;
    // The session may have ended while no socket was open to hear of it.
    const checkSession = () =>
      void refresh().then(
        (found) => found.user || dispatch({ kind: "received", message: { type: "signed_out" } }),
        () => undefined, // The socket will be down too, and this runs again when it opens.
      );
    const stopListening = tabSocket.listen({
      opened() {
        dispatch({ kind: "opened" });
        checkSession();
        refreshPeople();
      },
      received(message) {
        dispatch({ kind: "received", message });
        if (message.type === "signed_out") checkSession();
        if (message.type === "friends") refreshPeople();
        if (message.type === "chat" && "friend" in message) readMarks.heard(userId, message.friend, message.message);
      },
      lost: () => dispatch({ kind: "lost" }),
    });
    // Another tab may have signed in as someone else.
    addEventListener("focus", checkSession);
    return () => {
      removeEventListener("focus", checkSession);
      stopListening();
      dispatch({ kind: "user_changed" });
    };
  }, [userId, refresh, refreshPeople]);

  const people = peopleLoaded.value ?? NO_PEOPLE;
  const unread = useUnread(userId, people.friends);
  const dismiss = useCallback((alert: Alert) => dispatch({ kind: "dismissed", alert }), []);

  return (
    <LobbyContext value={{ ...inbox, people, peopleLoaded, refreshPeople, unread, dismiss }}>{children}</LobbyContext>
  );
}
