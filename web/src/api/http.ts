import { refusalText } from "../text/refusals";
import { actingEvents, actingFor } from "./acting";
import type { Board, BotLevel, DiceStatistics, GameRecord, NamedBoard, Rules, Snapshot, User } from "./types";
import { VISIT } from "./visit";

const TIMEOUT_MS = 15_000;

/** The server said no, with a message written for the player. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The cells of a board that it concerns. */
    readonly cells: number[] = [],
  ) {
    super(message);
  }
}

export function isRefusal(error: unknown, code: string): boolean {
  return error instanceof Refusal && error.code === code;
}

/** Whether asking again may succeed: the server was out of reach, or busy. */
export function mayPass(error: unknown): boolean {
  return !(error instanceof Refusal) || error.code === "unavailable" || error.code === "rate_limited";
}

export async function send(method: string, path: string, body?: object): Promise<Response> {
  // That one call is how the page learns whose the cookie is.
  const user = path === "/me" ? undefined : actingFor();
  const response = await fetch(`/api/v1${path}`, {
    method,
    headers: {
      "Serpentine-Visit": VISIT,
      ...(body && { "Content-Type": "application/json" }),
      ...(user && { "Serpentine-User": user }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response;
  const { error } = (await response.json()) as { error: { code: string; message: string; cells?: number[] } };
  if (user && error.code === "unauthorized") actingEvents.dispatchEvent(new Event("doubted"));
  throw new Refusal(error.code, refusalText(error.code, error.message), error.cells);
}

export async function call<Reply>(method: string, path: string, body?: object): Promise<Reply> {
  return (await (await send(method, path, body)).json()) as Reply;
}

export const gamePath = (id: string) => `/games/${encodeURIComponent(id)}`;
const command = (id: string, name: string, body = {}) => call<Snapshot>("POST", `${gamePath(id)}/${name}`, body);

export interface RoomSettings {
  /** A built-in board's id, or a board in full. */
  board?: string | Board;
  /** The id of the saved board that it came from, whose owner wrote its text. */
  saved_board?: string;
  rules?: Rules;
  seats: number;
  turn_seconds: number;
}

export const api = {
  createGuest: (name: string) => call<{ user: User }>("POST", "/guests", { name }),
  me: () => call<{ user: User; registered: boolean; games: string[] }>("GET", "/me"),
  myDice: () => call<DiceStatistics>("GET", "/me/dice"),
  serverDice: () => call<DiceStatistics>("GET", "/dice"),
  boards: () => call<{ boards: NamedBoard[] }>("GET", "/boards"),
  createRoom: (settings: RoomSettings) => call<Snapshot>("POST", "/games", settings),
  findRoom: (code: string) => call<Snapshot>("GET", `/codes/${encodeURIComponent(code)}`),
  game: (id: string) => call<Snapshot>("GET", gamePath(id)),
  record: (id: string) => call<GameRecord>("GET", `${gamePath(id)}/record`),
  join: (id: string, seed: string) => command(id, "join", { client_seed: seed }),
  addSeat: (id: string, name: string) => command(id, "seats", { name }),
  addBot: (id: string, level: BotLevel) => command(id, "seats", { bot: level }),
  freeSeat: (id: string, seat: number) => call<Snapshot>("DELETE", `${gamePath(id)}/seats/${seat}`),
  leave: (id: string) => command(id, "leave"),
  start: (id: string) => command(id, "start"),
  resign: (id: string, seat: number) => command(id, "resign", { seat }),
  pause: (id: string) => command(id, "pause"),
  resume: (id: string) => command(id, "resume"),
  standIn: (id: string, seat: number) => command(id, "stand-in", { seat }),
  removePerson: (id: string, user: string) => command(id, "remove", { user }),
  lock: (id: string) => command(id, "lock"),
  unlock: (id: string) => command(id, "unlock"),
  rematch: (id: string) => command(id, "rematch"),
  findRematch: (id: string) => call<Snapshot>("GET", `${gamePath(id)}/rematch`),
};

export const recordAddress = (id: string) => `/api/v1${gamePath(id)}/record`;
