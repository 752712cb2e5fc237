import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils";
import type { Board, Opening, Spend, Throw, Turn } from "../api/types";

/** What this device saw of a game before the server revealed its seed. */
export interface Evidence {
  commitment: string;
  /** How many throws had been made when the commitment was saved. */
  savedAtTurn: number;
  /** Drawn only once the commitment is saved. */
  seed?: string;
  /** The server said that the seed would count. */
  seedAccepted?: boolean;
  opening?: OpeningSummary;
  /** Summaries of the turns seen live, by number. */
  turns: Record<string, string>;
  /** Summaries of the throws seen waiting for a choice, by turn. */
  throws?: Record<string, string>;
  /** What this device chose, on the turns for which the server said that its choice counted. */
  choices?: Record<string, Spend>;
}

/** Digests keep the evidence small whatever the size of the board. */
export interface OpeningSummary {
  seeds: string;
  firstSeat: number | null;
  /** Of the board without its title and labels, which go when its author is deleted. */
  layout?: string;
  /** Of the whole board, in place of `layout`, in evidence that version 0.1.0 stored. */
  board?: string;
  rules: string;
}

export function summariseOpening({ client_seeds, first_seat, board, rules }: Opening): OpeningSummary {
  return { seeds: digest(client_seeds), firstSeat: first_seat, layout: layoutDigest(board), rules: digest(rules) };
}

const layoutDigest = (board: Board) => digest({ ...board, name: undefined, labels: undefined });

/** A digest of the whole board says nothing about one whose text has been erased. The moves seen are still checked. */
export function isBoardSeen(board: Board, seen: OpeningSummary): boolean {
  if (seen.layout !== undefined) return seen.layout === layoutDigest(board);
  return seen.board === digest(board) || (board.name === "" && !board.labels);
}

export function summariseThrow({ seat, faces }: Throw): string {
  return `${seat}:${faces.join("+")}`;
}

export function summariseTurn(turn: Turn): string {
  const summary = `${summariseThrow(turn)}:${turn.to}`;
  return turn.hand ? `${summary}:${turn.item ?? ""}:${turn.gained ?? ""}` : summary;
}

function digest(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value, withSortedKeys))));
}

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
