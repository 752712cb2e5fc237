// Nothing here may import Vitest, which refuses to load in a global setup.
import { setTimeout as sleep } from "node:timers/promises";

/** Far longer than anything takes, and shorter than a test's own limit so that the failure says what was awaited. */
export const PATIENCE_MS = 40_000;

/** Tries the check until it stops throwing. */
export async function eventually<T>(check: () => T | Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  for (const giveUpAt = Date.now() + patienceMs; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
    }
  }
}

/** Runs the action that many times at once. */
export function atOnce<T>(count: number, action: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => action(index)));
}

export const range = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);
