import { vi } from "vitest";

/** Far longer than anything takes, and shorter than a test's own limit so that the failure says what was awaited. */
export const PATIENCE_MS = 40_000;

/** Tries the check until it stops throwing. */
export function eventually<T>(check: () => T | Promise<T>): Promise<T> {
  return vi.waitFor(check, { timeout: PATIENCE_MS, interval: 100 });
}

/** Runs the action that many times at once. */
export function atOnce<T>(count: number, action: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => action(index)));
}

export const range = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);
