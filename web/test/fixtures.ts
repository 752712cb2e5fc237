import { readFileSync } from "node:fs";
import type { ChatMessage } from "../src/api/chat";
import type { MovedEvent, SnapshotMessage, ThrownEvent } from "../src/api/messages";
import type { Board, Option, Seat, Snapshot, Turn } from "../src/api/types";
import type { Move } from "../src/live/moves";

export function readCases<Case>(name: string): Case[] {
  const text = readFileSync(new URL(`../../tests/cases/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Case);
}

export const BOARD: Board = {
  name: "Test",
  size: 30,
  columns: 6,
  numbering: "zigzag",
  ladders: [[3, 12]],
  snakes: [[18, 5]],
  portals: [],
  cells: {},
};

export const RULES: Snapshot["rules"] = {
  dice: { count: 1, faces: 6 },
  finish: "exact",
  extra_turn: "six",
  max_streak: 3,
  six_to_start: false,
  chain_jumps: true,
  bump: false,
  rank_all: false,
  power_ups: false,
};

export function seat(name: string, changes: Partial<Seat> = {}): Seat {
  return {
    name,
    user: { id: name, name },
    bot: null,
    position: 0,
    hand: [],
    control: "human",
    present: true,
    misses: 0,
    forfeits_at: null,
    departure: null,
    rank: null,
    client_seed: "",
    ...changes,
  };
}

export function snapshot(changes: Partial<Snapshot> = {}): Snapshot {
  return {
    id: "game",
    code: "K7QX2M",
    status: "playing",
    version: 5,
    turn: 0,
    next_seat: 0,
    first_seat: 0,
    deadline: null,
    commitment: "",
    capacity: 2,
    turn_seconds: 0,
    hold_seconds: 60,
    host: "Ann",
    paused: false,
    rated: false,
    public: false,
    matched: false,
    starts_at: null,
    tournament: null,
    round: null,
    ends_at: null,
    locked: false,
    removed: [],
    thrown: null,
    end_reason: null,
    seats: [seat("Ann"), seat("Ben")],
    board: { ...BOARD, format: 1 },
    rules: RULES,
    ...changes,
  };
}

export function snapshotMessage(changes: Partial<Snapshot> = {}, epoch = "first"): SnapshotMessage {
  const state = snapshot(changes);
  return { type: "snapshot", game: state.id, version: state.version, epoch, time: Date.now(), state };
}

export function turn(changes: Partial<Turn> = {}): Turn {
  return {
    turn: 0,
    seat: 0,
    faces: [2],
    from: 0,
    landed: 2,
    via: [],
    to: 2,
    outcome: "moved",
    positions: [2, 0],
    next_seat: 1,
    ...changes,
  };
}

export const move = (changes: Partial<Move> = {}): Move => ({
  ...turn(),
  before: [0, 0],
  handsBefore: [[], []],
  ...changes,
});

/** The keys that every event has. */
export const stamp = (version: number) => ({ game: "game", version, at: Date.now() });

export function moved(version: number, changes: Partial<MovedEvent> = {}): MovedEvent {
  const played = { ...turn(), request_id: null, misses: 0, deadline: null };
  return { type: "moved", ...stamp(version), ...played, by: "player", ...changes };
}

/** A plain walk from the start. */
export function option(item: Option["item"], steps: number, changes: Partial<Option> = {}): Option {
  return { item, steps, landed: steps, via: [], to: steps, outcome: "moved", ...changes };
}

export function thrown(version: number, changes: Partial<ThrownEvent> = {}): ThrownEvent {
  const offer = { turn: 0, seat: 0, faces: [2], options: [option(null, 2), option("double", 4)] };
  return { type: "thrown", ...stamp(version), ...offer, request_id: null, by: "player", deadline: null, ...changes };
}

export function chatMessage(sender: string, at: number): ChatMessage {
  return { id: `${sender} ${at}`, user: { id: sender, name: sender }, text: "Hello", at };
}
