// The shapes and calls of tournaments.
import { tournamentText } from "../text/tournament";
import { addressOf, call, Refusal } from "./http";
import type { BodyOf, Schemas } from "./schema";

export type Listed = Schemas["TournamentSummary"];
type Format = Listed["format"];
export const FORMATS: readonly Format[] = ["knockout", "swiss"];

export const CODE_LENGTH = 7;

export type Settings = Pick<
  Listed,
  "name" | "format" | "table_size" | "advance" | "round_seconds" | "break_seconds" | "seeding" | "public" | "starts_at"
>;

export type Tournament = Schemas["Tournament"] & {
  /** The server's clock minus this device's. */
  skewMs: number;
};

export type Overview = Schemas["TournamentOverview"];
export type StandingsPage = Schemas["StandingsPage"];
export type Standing = Schemas["Standing"];
export type Outcome = Standing["places"][number];

export type Round = Schemas["RoundPage"];
export type RoundTable = Schemas["TournamentTable"];
export type RoundSeat = RoundTable["seats"][number];

export type Command = "join" | "leave" | "bots" | "remove" | "start" | "pause" | "resume" | "cancel";
export type NewTournament = BodyOf<"POST /tournaments">;

const query = { brief: 1 } as const;

type Wording = Partial<Record<string, string>>;

/** Tournaments share their refusals' codes with rooms, whose words would not fit. */
async function reworded(reply: Promise<Schemas["Tournament"]>, wording?: Wording): Promise<Tournament> {
  try {
    const tournament = await reply;
    return { ...tournament, skewMs: tournament.time - Date.now() };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const words: Wording = { ...tournamentText.refusals, ...wording };
    throw new Refusal(error.code, words[error.code] ?? error.message, error.cells);
  }
}

export const tournamentApi = {
  list: () => call("GET /tournaments"),
  create: (settings: NewTournament) =>
    reworded(call("POST /tournaments", { query, body: settings }), { not_allowed: tournamentText.refusedName }),
  read: (tournament: string) => reworded(call("GET /tournaments/{tournament}", { path: { tournament }, query })),
  find: (code: string) =>
    reworded(call("GET /tournament-codes/{code}", { path: { code }, query }), {
      not_found: tournamentText.refusedCode,
    }),
  command: (tournament: string, name: Command, body?: BodyOf<`POST /tournaments/{tournament}/${"bots" | "remove"}`>) =>
    reworded(call(`POST /tournaments/{tournament}/${name}`, { path: { tournament }, query, body }), {
      not_allowed: tournamentText.situations.removed.title,
    }),
};

export const resultsAddress = (tournament: string) =>
  addressOf("GET /tournaments/{tournament}/results.csv", { path: { tournament } });

export const isOver = ({ status }: Listed) => status === "finished" || status === "cancelled";

/** Whether the entrant may yet be given a table. */
export const isStillIn = ({ state }: Standing) => state === "waiting" || state === "playing" || state === "bye";
