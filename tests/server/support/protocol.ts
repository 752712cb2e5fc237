// The tests' names for the shapes of a game. tests/server/contract holds the server to the same documents.
import type { Schemas, ServerMessage } from "../../../web/src/api/schema";

export type { BodyOf, ReplyTo, Schemas } from "../../../web/src/api/schema";

export type User = Schemas["User"];
export type Offer = Schemas["Offer"];
export type Table = Schemas["Table"];
export type Snapshot = Schemas["Snapshot"];
export type Turn = Schemas["Turn"];
export type GameRecord = Schemas["Record"];
export type Review = Schemas["Review"];
export type DiceStatistics = Schemas["DiceStatistics"];

/** Anything that a socket receives, before a test has looked at its type. */
export interface Message {
  type: ServerMessage["type"];
  game?: string;
  version?: number;
  at?: number;
  table?: Table;
  [key: string]: unknown;
}

export type Moved = Message & Schemas["moved"];

export const isMove = (message: Message): message is Moved => message.type === "moved";

export function turnOf({ turn, seat, faces, from, landed, via, to, outcome, positions, next_seat }: Turn): Turn {
  return { turn, seat, faces, from, landed, via, to, outcome, positions, next_seat };
}
