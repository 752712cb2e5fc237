import type { Distribution } from "../api/analysis";

export const MAX_BARS = 48;
/** The chart stops once it holds this share of games, as the rest is a long flat tail. */
const CHARTED_SHARE = 0.99;

export interface Bar {
  first: number;
  last: number;
  chance: number;
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function barsOf({ bin_turns, chances }: Distribution): Bar[] {
  let bins = 0;
  for (let share = 0; bins < chances.length && share < CHARTED_SHARE; bins++) share += chances[bins]!;
  const binsABar = Math.max(1, Math.ceil(bins / MAX_BARS));
  return Array.from({ length: Math.ceil(bins / binsABar) }, (_, bar) => {
    const start = bar * binsABar;
    const gathered = chances.slice(start, start + binsABar);
    return { first: start * bin_turns + 1, last: (start + gathered.length) * bin_turns, chance: sum(gathered) };
  });
}

/** The visits that the hottest colour stands for. One cell where tokens pile up must not leave the others all cold. */
export function hottest(visits: number[]): number {
  const sorted = visits
    .slice(1)
    .filter((value) => value > 0)
    .sort((a, b) => a - b);
  return sorted[Math.floor(0.97 * (sorted.length - 1))] ?? 1;
}
