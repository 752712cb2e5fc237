import { call } from "./http";
import type { BodyOf, Schemas } from "./schema";

/** The game that someone is waiting for. */
export type Wish = Required<BodyOf<"POST /queue">>;
export type Mode = Wish["mode"];
export const MODES: readonly Mode[] = ["classic", "ranked"];

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

export type QueueState = Schemas["QueueState"];
export type Ticket = NonNullable<QueueState["ticket"]>;

export const queueApi = {
  enter: (wish: Wish) => call("POST /queue", { body: wish }),
  read: () => call("GET /queue"),
  leave: () => call("DELETE /queue"),
  playBots: () => call("POST /queue/bots"),
};
