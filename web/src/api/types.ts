// The shapes that the server sends, as api/ describes them. Keys that the client never reads are left out.

export type CellEffect = "skip_turn" | "bonus_roll" | "power_up";
export type CellPair = [number, number];

export interface Board {
  name: string;
  size: number;
  columns: number;
  numbering: "zigzag" | "rows";
  ladders: CellPair[];
  snakes: CellPair[];
  portals: CellPair[];
  cells: Record<string, CellEffect>;
  labels?: Record<string, string>;
}

export interface NamedBoard {
  id: string;
  board: Board;
}

export interface Dice {
  count: number;
  faces: number;
  weights?: number[] | null;
}

export interface Rules {
  dice: Dice;
  finish: "exact" | "bounce" | "pass";
  extra_turn: "none" | "six" | "doubles";
  max_streak: number;
  six_to_start: boolean;
  chain_jumps: boolean;
  bump: boolean;
  rank_all: boolean;
  /** A draft that the studio kept in this browser may lack it. */
  power_ups?: boolean;
}

export interface Jump {
  kind: "snake" | "ladder" | "portal";
  from: number;
  to: number;
}

export type Item = "nudge" | "flip" | "double";
/** A way to spend an item, or null to take the throw as it fell. */
export type Spend = "nudge_up" | "nudge_down" | "flip" | "double" | null;

export interface Throw {
  turn: number;
  seat: number;
  faces: number[];
}

/** Where a throw takes a token. */
export interface Path {
  landed: number;
  via: Jump[];
  to: number;
  outcome: "moved" | "won" | "cancelled" | "waiting" | "overshoot";
}

export interface Option extends Path {
  item: Spend;
  steps: number;
}

/** A throw that waits for its player's choice. The first option spends nothing. */
export interface Thrown extends Throw {
  options: Option[];
}

export interface Turn extends Throw, Path {
  from: number;
  positions: number[];
  next_seat: number | null;
  // Only games with power-ups have the rest.
  item?: Spend;
  steps?: number;
  gained?: Item | null;
  hand?: Item[];
}

export interface User {
  id: string;
  name: string;
}

export type Departure = "resigned" | "missed_turns" | "absent" | "removed";
export type EndReason = "completed" | "turn_limit" | "abandoned" | "expired" | "time_limit" | "cancelled";
export type Mover = "player" | "clock" | "bot" | "stand_in";

export const BOT_LEVELS = ["easy", "medium", "hard"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

export interface Seat {
  name: string;
  user: User | null;
  bot: BotLevel | null;
  position: number;
  hand: Item[];
  control: "human" | "bot" | "stand_in" | "forfeited";
  present: boolean;
  misses: number;
  forfeits_at: number | null;
  departure: Departure | null;
  rank: number | null;
  client_seed: string;
}

/** All of a game that can change. */
export interface Table {
  id: string;
  code: string | null;
  status: "waiting" | "playing" | "finished" | "aborted";
  version: number;
  turn: number;
  next_seat: number | null;
  first_seat: number | null;
  deadline: number | null;
  commitment: string;
  capacity: number;
  turn_seconds: number;
  host: string | null;
  paused: boolean;
  rated: boolean;
  /** From quick play, or the rematch of such a game. */
  public: boolean;
  /** Seated by quick play. It starts by itself, at `starts_at` at the latest. */
  matched: boolean;
  starts_at?: number | null;
  /** The id of the tournament that the game belongs to, if any, and its round there. */
  tournament?: string | null;
  round?: number | null;
  /** When a tournament game's time limit falls. Null before the start and in a pause. */
  ends_at?: number | null;
  locked: boolean;
  /** The ids of those whom the host has removed. */
  removed: string[];
  thrown: Thrown | null;
  end_reason: EndReason | null;
  seats: Seat[];
}

export interface Snapshot extends Table {
  board: Board;
  rules: Rules;
}

/** What is fixed once play starts, and decides every throw together with the server's seed. */
export interface Opening {
  commitment: string;
  client_seeds: string[];
  first_seat: number | null;
  board: Board;
  rules: Rules;
}

export interface GameRecord extends Opening {
  format: number;
  id: string;
  server_seed: string | null;
  turns: Turn[];
}

export interface FaceCounts {
  faces: number;
  throws: number;
  counts: number[];
  expected: number;
}

export interface DiceStatistics {
  dice: FaceCounts[];
  audit: { investigations: number; games_verified: number; games_failed: number };
}
