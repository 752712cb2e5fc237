import { useSyncExternalStore } from "react";

const KEY = "serpentine.hide-chances";
const listeners = new Set<() => void>();

// Where storage is blocked, the choice lasts as long as the page.
let shown = readShown();

function readShown(): boolean {
  try {
    return localStorage.getItem(KEY) !== "true";
  } catch {
    return true;
  }
}

export function showChances(wanted: boolean): void {
  shown = wanted;
  for (const notify of listeners) notify();
  try {
    localStorage.setItem(KEY, String(!wanted));
  } catch {
    // It is still held in `shown`.
  }
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

/** Whether this device shows live chances. */
export const useChancesShown = () => useSyncExternalStore(subscribe, () => shown);
