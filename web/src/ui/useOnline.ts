import { useSyncExternalStore } from "react";

function onNetworkChange(notify: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["online", "offline"]) addEventListener(type, notify, { signal: listening.signal });
  return () => listening.abort();
}

/** False when the device knows that it has no network. True does not promise that the server answers. */
export const useOnline = () => useSyncExternalStore(onNetworkChange, () => navigator.onLine);
