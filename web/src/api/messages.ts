// The client's names for the socket's messages.
import type { Schemas, ServerMessage } from "./schema";
import type { Table } from "./types";

export type { ClientMessage, ServerMessage } from "./schema";

export type MovedEvent = Schemas["moved"];
export type ThrownEvent = Schemas["thrown"];
export type TableEvent = Extract<ServerMessage, { table: Table }>;
export type GameEvent = MovedEvent | ThrownEvent | TableEvent;

/** Each seat's chance of winning, before a turn is thrown. */
export type Chances = Pick<Schemas["chances"], "turn" | "exact" | "chances">;

export type SnapshotMessage = Schemas["snapshot"];
export type ErrorMessage = Schemas["error"];
export type Heartbeat = Schemas["heartbeat"];

/** A part of a tournament that the socket can follow. */
export type TournamentView = Schemas["TournamentView"];
export type TournamentMessage = Schemas["tournament"];

export type PlayMessage = Schemas["roll" | "choose"];
export type Play = Pick<Schemas["roll"], "type"> | Pick<Schemas["choose"], "type" | "item">;
