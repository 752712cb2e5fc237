// The shapes in api/, written out apart from the web client's so that the two cannot drift together.

export interface User {
  id: string;
  name: string;
}

export interface Seat {
  name: string;
  user: User | null;
  bot: string | null;
  position: number;
  hand: string[];
  control: "human" | "bot" | "stand_in" | "forfeited";
  present: boolean;
  misses: number;
  forfeits_at: number | null;
  departure: string | null;
  rank: number | null;
  client_seed: string;
}

export interface Offer {
  turn: number;
  seat: number;
  faces: number[];
  options: { item: string | null; to: number }[];
}

export interface Table {
  id: string;
  code: string;
  status: "waiting" | "playing" | "finished" | "aborted";
  version: number;
  turn: number;
  next_seat: number | null;
  first_seat: number | null;
  thrown: Offer | null;
  deadline: number | null;
  commitment: string;
  capacity: number;
  turn_seconds: number;
  hold_seconds: number;
  host: string;
  rated: boolean;
  public: boolean;
  matched: boolean;
  starts_at: number | null;
  locked: boolean;
  removed: string[];
  paused: boolean;
  end_reason: string | null;
  seats: Seat[];
}

export interface Snapshot extends Table {
  board: object;
  rules: object;
}

export interface Turn {
  turn: number;
  seat: number;
  faces: number[];
  from: number;
  landed: number;
  via: { kind: string; from: number; to: number }[];
  to: number;
  outcome: string;
  positions: number[];
  next_seat: number | null;
  item?: string | null;
  hand?: string[];
}

export interface GameRecord {
  format: number;
  id: string;
  board: object;
  rules: object;
  commitment: string;
  server_seed: string | null;
  client_seeds: string[];
  first_seat: number | null;
  turns: Turn[];
  departures: { seat: number; before_turn: number; reason: string }[];
  ranks: number[] | null;
}

export interface Review {
  chances: number[][];
  players: { start: number; dice: number; choices: number; others: number; result: number }[];
  choices: { turn: number; item: string | null; best: string | null; cost: number }[];
}

export interface DiceStatistics {
  dice: { faces: number; throws: number; counts: number[]; expected: number }[];
  audit: { investigations: number; games_verified: number; games_failed: number };
}

/** Anything that a socket receives. */
export interface Message {
  type: string;
  game?: string;
  version?: number;
  at?: number;
  table?: Table;
  [key: string]: unknown;
}

export interface Moved extends Message, Turn {
  version: number;
  at: number;
  request_id: string | null;
  by: "player" | "clock" | "bot" | "stand_in";
  misses: number;
  deadline: number | null;
}

export const isMove = (message: Message): message is Moved => message.type === "moved";

export function turnOf({ turn, seat, faces, from, landed, via, to, outcome, positions, next_seat }: Turn): Turn {
  return { turn, seat, faces, from, landed, via, to, outcome, positions, next_seat };
}
