// What docs/boards.md describes. A part is null where the server's budget did not reach it.
import type { Playable } from "./boards";
import { call } from "./http";
import type { Jump } from "./types";

export type Interval = [low: number, high: number];

export interface Distribution {
  bin_turns: number;
  chances: number[];
  tail: number;
}

export interface SoloFigures {
  mean_turns: number | null;
  median_turns: number | null;
  min_turns: number | null;
  percentiles: Record<string, number | null> | null;
  distribution: Distribution | null;
}

export interface TableFigures {
  players: number;
  win_probability: number[] | null;
  mean_total_turns: number | null;
}

export interface Analysis {
  method: "exact" | "simulated";
  notes: string[];
  solo: SoloFigures | null;
  table: TableFigures | null;
  visits: number[] | null;
  jumps: (Jump & { turns_added: number | null })[] | null;
  intervals: { confidence: number; win_probability: Interval[]; mean_total_turns: Interval } | null;
}

export interface Question extends Playable {
  players: number;
}

export const analyse = (question: Question) => call<Analysis>("POST", "/analysis", question);
