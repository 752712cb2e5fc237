import { VISIT } from "../api/visit";

const REASONS_TO_CHECK = ["online", "offline", "pageshow", "visibilitychange"];

export function openSocket(): WebSocket {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/socket?visit=${VISIT}`);
}

/** Has a link follow changes in the network and the tab, until the function returned is called. */
export function followBrowser(link: { check(): void; sleep(): void }): () => void {
  const following = new AbortController();
  const { signal } = following;
  for (const type of REASONS_TO_CHECK) addEventListener(type, () => link.check(), { signal });
  // The browser answers pings for a frozen page, so its player would miss turns and never get a stand-in.
  document.addEventListener("freeze", () => link.sleep(), { signal });
  document.addEventListener("resume", () => link.check(), { signal });
  return () => following.abort();
}
