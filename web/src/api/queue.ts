import { call } from "./http";
import type { Snapshot } from "./types";

export const MODES = ["classic", "ranked"] as const;
export type Mode = (typeof MODES)[number];

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

/** The game that someone is waiting for. */
export interface Wish {
  mode: Mode;
  seats: number;
  /** The ids of the friends who must be at the same table. */
  with: string[];
}

export interface Ticket extends Wish {
  since: number;
  bots_at: number;
  waiting: number;
}

export interface QueueState {
  ticket: Ticket | null;
  /** The caller's unfinished public game. */
  game: string | null;
  time: number;
}

export const queueApi = {
  enter: (wish: Wish) => call<QueueState>("POST", "/queue", wish),
  read: () => call<QueueState>("GET", "/queue"),
  leave: () => call<QueueState>("DELETE", "/queue"),
  playBots: () => call<Snapshot>("POST", "/queue/bots", {}),
};
