import { useSyncExternalStore } from "react";

/** A preference of this device that is on until it is turned off. `offKey` is where storage says so. */
export function storedSwitch(offKey: string) {
  const listeners = new Set<() => void>();

  // Where storage is blocked, the choice lasts as long as the page.
  let on = read();

  function read(): boolean {
    try {
      return localStorage.getItem(offKey) !== "true";
    } catch {
      return true;
    }
  }

  function set(wanted: boolean): void {
    on = wanted;
    for (const notify of listeners) notify();
    try {
      localStorage.setItem(offKey, String(!wanted));
    } catch {
      // It is still held in `on`.
    }
  }

  function subscribe(notify: () => void): () => void {
    listeners.add(notify);
    return () => listeners.delete(notify);
  }

  return { set, useIsOn: () => useSyncExternalStore(subscribe, () => on) };
}
