// Tournaments' shapes in api/openapi.yaml, written out apart from the web client's.
import type { Snapshot, User } from "./protocol";

export interface Standing {
  rank: number;
  user: User;
  bot: string | null;
  seed: number | null;
  state: "waiting" | "playing" | "bye" | "out" | "withdrawn" | "removed" | "done";
  game: string | null;
  points: number;
  opponents: number;
  wins: number;
  cells: number;
  reached: number;
  places: (number | "bye" | "no_show" | null)[];
}

export interface Tournament {
  id: string;
  code: string | null;
  name: string;
  status: "open" | "running" | "finished" | "cancelled";
  paused: boolean;
  revision: number;
  time: number;
  refresh_ms: number;
  format: "knockout" | "swiss";
  table_size: number;
  advance: number;
  entrants: number;
  round: number;
  total_rounds: number;
  next_round_at: number | null;
  rounds: { number: number; tables: number; unfinished: number; games: string[] }[];
  standings: Standing[];
  podium: Standing[];
  you: Standing | null;
}

export interface RoundSeat {
  user: User;
  bot: string | null;
  seed: number;
  position: number;
  place: number | null;
  no_show: boolean;
  points: number | null;
  goes_on: boolean | null;
}

export interface RoundTable {
  number: number;
  game: string;
  finished: boolean;
  advance: number | null;
  seats: RoundSeat[];
}

export interface Round {
  number: number;
  total: number;
  tables: RoundTable[];
  byes: User[];
}

export interface TournamentGame extends Snapshot {
  tournament: string | null;
  round: number;
  ends_at: number | null;
}
