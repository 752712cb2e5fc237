import { useSyncExternalStore } from "react";

const KEY = "serpentine.settings";

/** The first choice of each is its default. */
export const CHOICES = {
  language: ["auto", "en", "hi", "es"],
  theme: ["auto", "light", "dark"],
  boardTheme: ["jungle", "ocean", "heritage"],
  speed: ["normal", "slow", "fast", "instant"],
  sound: ["on", "off"],
} as const;

export type Settings = { -readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const listeners = new Set<() => void>();

// Where storage is blocked, a choice lasts as long as the page.
let current = readSettings();

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as object) };
  } catch {
    return {};
  }
}

function readSettings(): Settings {
  const stored = readStored();
  const entries = Object.entries<readonly string[]>(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === stored[name]) ?? choices[0],
  ]);
  return Object.fromEntries(entries) as Settings;
}

/** What this device has chosen. */
export const settings = () => current;

export function changeSettings(changes: Partial<Settings>): void {
  current = { ...current, ...changes };
  try {
    localStorage.setItem(KEY, JSON.stringify(current));
  } catch {
    // It is still held in `current`.
  }
  for (const notify of listeners) notify();
}

export function onSettingsChange(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export const useSettings = () => useSyncExternalStore(onSettingsChange, settings);
