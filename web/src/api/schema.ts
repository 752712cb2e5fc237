// The API's types. `npm run types` generates them from api/, and this file makes them easy to name.
import type { components, paths } from "../../../build/api";

/** The named schemas of every file in api/, as in `Schemas["Table"]`. */
export type Schemas = components["schemas"];

/** The generator mistakes a file's `$defs` for a key of the messages in it. */
type WithoutDefs<Message> = Message extends unknown ? Omit<Message, "$defs"> : never;

export type ClientMessage = WithoutDefs<Schemas["ClientMessage"]>;
export type ServerMessage = WithoutDefs<Schemas["ServerMessage"]>;

type Method = "GET" | "POST" | "PUT" | "DELETE";

type RouteAt<Path extends keyof paths, Verb extends Method = Method> = Path extends `/api/v1${infer Rest}`
  ? Verb extends unknown
    ? paths[Path][Lowercase<Verb>] extends object
      ? `${Verb} ${Rest}`
      : never
    : never
  : never;

/** A method and a path under /api/v1, as in `"GET /games/{game}"`. */
export type Route = RouteAt<keyof paths>;

type Operation<R extends Route> = R extends `${infer Verb extends Method} ${infer Rest}`
  ? paths[`/api/v1${Rest}` & keyof paths][Lowercase<Verb>]
  : never;

type Json<Value> = { content: { "application/json": Value } };

/** What a route answers when it succeeds. */
export type ReplyTo<R extends Route> = Operation<R> extends { responses: { 200: Json<infer Value> } } ? Value : never;

/** The body that a route takes. */
export type BodyOf<R extends Route> = Operation<R> extends { requestBody?: Json<infer Value> } ? Value : never;

type BodyInput<Of> = Of extends { requestBody: Json<infer Value> }
  ? { body: Value }
  : Of extends { requestBody?: never }
    ? { body?: never }
    : Of extends { requestBody?: Json<infer Value> }
      ? { body?: Value }
      : never;

type ParameterInput<Of> = Of extends { parameters: infer All } ? Omit<All, "header" | "cookie"> : never;

/** The `path`, `query` and `body` of a call. Each is required if the route needs it, and refused if it has none. */
export type Input<R extends Route> = ParameterInput<Operation<R>> & BodyInput<Operation<R>>;
