import { refusalText } from "../text/refusals";
import { actingEvents, actingFor } from "./acting";
import type { BodyOf, Input, ReplyTo, Route, Schemas } from "./schema";
import type { BotLevel } from "./types";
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

/** The parts of a call, whatever its route. */
interface Parts {
  path?: Record<string, string | number>;
  query?: Record<string, string | number>;
  body?: object;
}

function fillIn(route: Route, { path = {}, query = {} }: Parts = {}): string {
  const filled = route.split(" ")[1]!.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(path[name]!));
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)])).toString();
  return `/api/v1${filled}${search && `?${search}`}`;
}

async function send(route: Route, { body, ...parts }: Parts = {}): Promise<Response> {
  // That one call is how the page learns whose the cookie is.
  const user = route === "GET /me" ? undefined : actingFor();
  const response = await fetch(fillIn(route, parts), {
    method: route.split(" ")[0],
    headers: {
      "Serpentine-Visit": VISIT,
      ...(body && { "Content-Type": "application/json" }),
      ...(user && { "Serpentine-User": user }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response;
  const { error } = (await response.json()) as Schemas["Refusal"];
  if (user && error.code === "unauthorized") actingEvents.dispatchEvent(new Event("doubted"));
  throw new Refusal(error.code, refusalText(error.code, error.message), error.cells);
}

/** The input may be left out where the route needs none. */
type Given<R extends Route> = object extends Input<R> ? [input?: Input<R>] : [input: Input<R>];

/** Calls a route of api/openapi.yaml, which gives the types of the input and the reply. */
export async function call<R extends Route>(route: R, ...[input]: Given<R>): Promise<ReplyTo<R>> {
  return (await (await send(route, input as Parts)).json()) as ReplyTo<R>;
}

export async function download<R extends Route>(route: R, ...[input]: Given<R>): Promise<Blob> {
  return (await send(route, input as Parts)).blob();
}

/** For a link that the browser follows by itself. */
export const addressOf = <R extends Route>(route: R, ...[input]: Given<R>) => fillIn(route, input as Parts);

export type RoomSettings = BodyOf<"POST /games">;

const about = (game: string) => ({ path: { game } });

export const api = {
  createGuest: (name: string) => call("POST /guests", { body: { name } }),
  me: () => call("GET /me"),
  myDice: () => call("GET /me/dice"),
  serverDice: () => call("GET /dice"),
  boards: () => call("GET /boards"),
  createRoom: (settings: RoomSettings) => call("POST /games", { body: settings }),
  findRoom: (code: string) => call("GET /codes/{code}", { path: { code } }),
  game: (game: string) => call("GET /games/{game}", about(game)),
  record: (game: string) => call("GET /games/{game}/record", about(game)),
  join: (game: string, seed: string) =>
    call("POST /games/{game}/join", { ...about(game), body: { client_seed: seed } }),
  addSeat: (game: string, name: string) => call("POST /games/{game}/seats", { ...about(game), body: { name } }),
  addBot: (game: string, bot: BotLevel) => call("POST /games/{game}/seats", { ...about(game), body: { bot } }),
  freeSeat: (game: string, seat: number) => call("DELETE /games/{game}/seats/{seat}", { path: { game, seat } }),
  leave: (game: string) => call("POST /games/{game}/leave", about(game)),
  start: (game: string) => call("POST /games/{game}/start", about(game)),
  resign: (game: string, seat: number) => call("POST /games/{game}/resign", { ...about(game), body: { seat } }),
  pause: (game: string) => call("POST /games/{game}/pause", about(game)),
  resume: (game: string) => call("POST /games/{game}/resume", about(game)),
  standIn: (game: string, seat: number) => call("POST /games/{game}/stand-in", { ...about(game), body: { seat } }),
  removePerson: (game: string, user: string) => call("POST /games/{game}/remove", { ...about(game), body: { user } }),
  lock: (game: string) => call("POST /games/{game}/lock", about(game)),
  unlock: (game: string) => call("POST /games/{game}/unlock", about(game)),
  rematch: (game: string, only_join: boolean) =>
    call("POST /games/{game}/rematch", { ...about(game), body: { only_join } }),
  findRematch: (game: string) => call("GET /games/{game}/rematch", about(game)),
};

export const recordAddress = (game: string) => addressOf("GET /games/{game}/record", about(game));
