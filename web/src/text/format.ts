import { locale } from "../i18n/messages";

/** Keeps a right-to-left name from reordering the sentence around it, as <bdi> does in markup. */
export const isolate = (name: string) => `\u2068${name}\u2069`;

export const number = (value: number) => value.toLocaleString(locale(), { maximumFractionDigits: 1 });

export const listed = (items: string[]) => new Intl.ListFormat(locale()).format(items);

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Only a certainty reads as 0% or 100%. */
export function percent(chance: number): string {
  const whole = (hundredths: number) => (hundredths / 100).toLocaleString(locale(), { style: "percent" });
  if (chance > 0 && chance < 0.005) return `<${whole(1)}`;
  if (chance >= 0.995 && chance < 1) return `>${whole(99)}`;
  return whole(Math.round(100 * chance));
}

/** A change, with a true minus sign. */
export function signed(change: number): string {
  const size = Math.abs(Math.round(change));
  if (size === 0) return "±0";
  return change > 0 ? `+${size}` : `−${size}`;
}

export const date = (time: number) => new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" });

export const dateAndTime = (time: number) =>
  new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
