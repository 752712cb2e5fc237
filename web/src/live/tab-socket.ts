import { useEffect, useRef, useSyncExternalStore } from "react";
import type { ServerMessage } from "../api/messages";
import { VISIT } from "../api/visit";
import { SharedSocket, type SocketStatus } from "./shared-socket";

const REASONS_TO_CHECK = ["online", "offline", "pageshow", "visibilitychange"];

/** The only socket of this tab. */
export const tabSocket = new SharedSocket({
  openSocket: () => new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/socket?visit=${VISIT}`),
  // A proxy answers 5xx for a server that is down. One that hides the path answers 4xx, which must not keep us out.
  probe: (signal) =>
    fetch("/healthz", { cache: "no-store", signal }).then(
      ({ status }) => status < 500,
      () => false,
    ),
});

/** Has the socket follow changes in the network and the tab. */
export function followBrowser(): void {
  for (const type of REASONS_TO_CHECK) addEventListener(type, () => tabSocket.check());
  // The browser answers pings for a frozen page, so its player would miss turns and never get a stand-in.
  document.addEventListener("freeze", () => tabSocket.sleep());
  document.addEventListener("resume", () => tabSocket.check());
}

const onStatusChange = (notify: () => void) => tabSocket.listen({ opened: notify, lost: notify });

export const useSocketStatus = (): SocketStatus => useSyncExternalStore(onStatusChange, () => tabSocket.status);

/** Passes every message to `receive` while the component is on show. */
export function useMessages(receive: (message: ServerMessage) => void): void {
  const latest = useRef(receive);
  useEffect(() => {
    latest.current = receive;
  });
  useEffect(() => tabSocket.listen({ received: (message) => latest.current(message) }), []);
}
