// The shapes and calls of tournaments. Keys that the client never reads are left out.
import { tournamentText } from "../text/tournament";
import { call, Refusal, type RoomSettings } from "./http";
import type { Board, BotLevel, Rules, User } from "./types";

export const FORMATS = ["knockout", "swiss"] as const;
export type Format = (typeof FORMATS)[number];

export const CODE_LENGTH = 7;

export interface Settings {
  name: string;
  format: Format;
  table_size: number;
  advance: number;
  round_seconds: number;
  break_seconds: number;
  seeding: "lot" | "rating";
  public: boolean;
  starts_at: number | null;
}

export interface Entrant {
  user: User;
  bot: BotLevel | null;
  seed: number | null;
}

export type Outcome = number | "bye" | "no_show" | null;

export interface Standing extends Entrant {
  rank: number;
  state: "waiting" | "playing" | "bye" | "out" | "withdrawn" | "removed" | "done";
  game: string | null;
  points: number;
  opponents: number;
  wins: number;
  cells: number;
  reached: number;
  places: Outcome[];
}

export interface Listed extends Settings {
  id: string;
  code: string | null;
  status: "open" | "running" | "finished" | "cancelled";
  paused: boolean;
  cancel_reason: "organiser" | "too_few_players" | "expired" | null;
  revision: number;
  time: number;
  refresh_ms: number;
  organiser: User;
  turn_seconds: number;
  entrants: number;
  round: number;
  total_rounds: number;
  next_round_at: number | null;
  podium: Standing[];
  you: Standing | null;
}

export interface Tournament extends Listed {
  board: Board;
  rules: Rules;
  rounds: { number: number; tables: number; unfinished: number }[];
  /** The server's clock minus this device's. */
  skewMs: number;
}

export interface RoundSeat extends Entrant {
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

export type Command = "join" | "leave" | "bots" | "remove" | "start" | "pause" | "resume" | "cancel";
export type NewTournament = Settings & Omit<RoomSettings, "seats"> & { rounds: number };

const pathOf = (id: string) => `/tournaments/${encodeURIComponent(id)}`;

type Wording = Partial<Record<string, string>>;

/** Tournaments share their refusals' codes with rooms, whose words would not fit. */
async function brief(method: string, path: string, body?: object, wording?: Wording): Promise<Tournament> {
  try {
    const tournament = await call<Omit<Tournament, "skewMs">>(method, `${path}?brief=1`, body);
    return { ...tournament, skewMs: tournament.time - Date.now() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const words: Wording = { ...tournamentText.refusals, ...wording };
    throw new Refusal(error.code, words[error.code] ?? error.message, error.cells);
  }
}

export const tournamentApi = {
  list: () => call<Record<"public" | "mine", (Listed & { board_name: string })[]>>("GET", "/tournaments"),
  create: (settings: NewTournament) =>
    brief("POST", "/tournaments", settings, { not_allowed: tournamentText.refusedName }),
  read: (id: string) => brief("GET", pathOf(id)),
  find: (code: string) =>
    brief("GET", `/tournament-codes/${encodeURIComponent(code)}`, undefined, { not_found: tournamentText.refusedCode }),
  command: (id: string, name: Command, body = {}) =>
    brief("POST", `${pathOf(id)}/${name}`, body, { not_allowed: tournamentText.situations.removed.title }),
  standings: (id: string, from: number, count: number) =>
    call<{ total: number; standings: Standing[] }>("GET", `${pathOf(id)}/standings?from=${from}&count=${count}`),
  round: (id: string, number: number, from: number, count: number) =>
    call<Round>("GET", `${pathOf(id)}/rounds/${number}?from=${from}&count=${count}`),
};

export const resultsAddress = (id: string) => `/api/v1${pathOf(id)}/results.csv`;

export const isOver = ({ status }: Listed) => status === "finished" || status === "cancelled";

/** Whether the entrant may yet be given a table. */
export const isStillIn = ({ state }: Standing) => state === "waiting" || state === "playing" || state === "bye";
