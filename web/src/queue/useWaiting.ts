import { useEffect, useRef, useState } from "react";
import { queueApi, type Wish } from "../api/queue";
import { useMessages, useSocketStatus } from "../live/tab-socket";
import { Waiting, type Progress } from "./waiting";

/** For the count of others who wait, which is not announced. */
const POLL_MS = 2000;

/** Waits in the queue for as long as the component is on show. */
export function useWaiting(wish: Wish) {
  const { connections } = useSocketStatus();
  const [progress, setProgress] = useState<Progress>();
  const [failure, setFailure] = useState<unknown>();
  const waiting = useRef<Waiting>(null);

  useEffect(() => {
    const opened = new Waiting(wish, queueApi, (update) => {
      setFailure(update.kind === "failed" ? update.failure : undefined);
      if (update.kind !== "failed") setProgress(update);
    });
    waiting.current = opened;
    const timer = setInterval(() => void opened.check(!document.hidden), POLL_MS);
    return () => {
      clearInterval(timer);
      // If this is lost, a match is still announced on whichever page comes next.
      opened.cancel().catch(() => undefined);
    };
  }, [wish]);

  // The server drops a ticket with its owner's last socket, so each new connection must look for it.
  useEffect(() => void waiting.current?.check(true), [wish, connections]);
  useMessages(({ type }) => type === "agenda" && void waiting.current?.check(!document.hidden));

  return {
    progress,
    failure,
    cancel: async () => waiting.current?.cancel(),
    playBots: async () => waiting.current?.playBots(),
  };
}
