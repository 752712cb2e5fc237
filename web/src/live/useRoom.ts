import { useEffect, useState } from "react";
import type { Table } from "../api/types";
import { tabSocket } from "./tab-socket";
import { gameTopic, isFinal } from "./topics";

/**
 * Follows a room that the page offers, until it starts or closes. It is undefined before the server has answered,
 * and null if there is no such room.
 */
export function useRoom(id: string | undefined): Table | null | undefined {
  const [seen, setSeen] = useState<{ id: string; room: Table | null }>();

  useEffect(() => {
    if (!id) return;
    const show = (room: Table | null) => {
      setSeen({ id, room });
      if (room?.status !== "waiting") subscription.close();
    };
    const subscription = tabSocket.follow(gameTopic(id, false), {
      // Each change to a room comes with all of it, so no event depends on the one before.
      received(message) {
        if (message.type === "snapshot") show(message.state);
        else if ("table" in message) show(message.table);
        else if (message.type === "error" && isFinal(message)) show(null);
      },
    });
    return () => subscription.close();
  }, [id]);

  return seen?.id === id ? seen?.room : undefined;
}
