import { useEffect, useRef, useState } from "react";
import { chatApi, type ChatKind, type ChatMessage } from "../api/chat";
import { useLobby } from "../lobby/lobby";
import { isSilenced } from "../people/relations";
import { useLoaded } from "../ui/useLoaded";
import { MAX_SHOWN, mergeMessages } from "./messages";

export type Talk = ReturnType<typeof useConversation>;

/**
 * The chat of a game or a friend. `heard` is what a socket has brought, and `connections` changes whenever that socket
 * may have missed something.
 */
export function useConversation(kind: ChatKind, id: string, heard: ChatMessage[], connections: number) {
  const { people } = useLobby();
  const history = useLoaded(() => chatApi.read(kind, id), [kind, id]);
  const [said, setSaid] = useState<ChatMessage[]>([]);

  const { refresh } = history;
  const firstConnection = useRef(connections);
  useEffect(() => {
    if (connections !== firstConnection.current) refresh();
  }, [connections, refresh]);

  async function say(text: string): Promise<void> {
    const message = await chatApi.say(kind, id, text);
    setSaid((earlier) => [...earlier, message].slice(-MAX_SHOWN));
  }

  // The server stops sending a muted person's messages, but those already here must go too.
  const all = mergeMessages(history.value?.messages ?? [], heard, said);
  return { history, messages: all.filter(({ user }) => !isSilenced(people, user.id)), say };
}
