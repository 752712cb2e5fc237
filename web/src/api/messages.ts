import type { ChatMessage } from "./chat";
import type { Departure, Mover, Opening, Snapshot, Spend, Table, Thrown, Turn, User } from "./types";

export interface MovedEvent extends Turn {
  type: "moved";
  version: number;
  request_id: string | null;
  by: Mover;
  misses: number;
  deadline: number | null;
}

export interface ThrownEvent extends Thrown {
  type: "thrown";
  version: number;
  by: Mover;
  deadline: number | null;
}

export type TableEvent = { version: number; table: Table } & (
  | ({ type: "started" } & Opening)
  | { type: "presence"; user: string; present: boolean }
  | { type: "departed"; seat: number; reason: Departure }
  | { type: "seated" | "unseated" | "stand_in"; seat: number }
  | { type: "locked"; locked: boolean }
  | { type: "removed"; user: string }
  | { type: "seed_set" | "host_changed" | "directed" | "paused" | "resumed" | "clocks_reset" | "ended" }
);

export type GameEvent = MovedEvent | ThrownEvent | TableEvent;

/** An event as it arrives, with the time at which the server decided it. */
export type TimedEvent = GameEvent & { at: number };

/** Each seat's chance of winning, before a turn is thrown. */
export interface Chances {
  turn: number;
  exact: boolean;
  chances: number[];
}

export interface SnapshotMessage {
  type: "snapshot";
  version: number;
  epoch: string;
  time: number;
  state: Snapshot;
}

export interface ErrorMessage {
  type: "error";
  request_id: string | null;
  code: string;
  message: string;
  version?: number;
}

/** News for the user, wherever they are, that calls for an answer. */
export type Alert =
  | { type: "matched"; game: string; tournament?: string | null }
  | { type: "invite"; from: User; game: string }
  | { type: "queue_invite"; from: User; seats: number; with: string[] }
  | { type: "signed_out" };

export interface Heartbeat {
  type: "heartbeat";
  time: number;
  version?: number;
  deadline?: number;
}

export type ServerMessage =
  | Alert
  | { type: "friends" }
  | { type: "chat"; friend: string; message: ChatMessage }
  | { type: "chat"; game: string; message: ChatMessage }
  | TimedEvent
  | SnapshotMessage
  | ErrorMessage
  | ({ type: "chances" } & Chances)
  | Heartbeat
  | { type: "rematch"; game: string; next: string };

export type Play = { type: "roll" } | { type: "choose"; item: Spend };
export type PlayMessage = Play & { game: string; expected_turn: number; request_id: string };

export type ClientMessage =
  | { type: "watch"; game: string; chances?: boolean }
  | { type: "unwatch"; game: string }
  | PlayMessage
  | { type: "ping" };
