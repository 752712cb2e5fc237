import type { ChatMessage } from "../api/chat";
import type { Chances, ErrorMessage, GameEvent, MovedEvent, SnapshotMessage, ThrownEvent } from "../api/messages";
import type { Snapshot, Turn } from "../api/types";
import type { Update } from "./connection";
import { movesFromTurns, type Move } from "./moves";

const RECENT_EVENTS = 20;
/** More than the picture ever trails by. */
const RECENT_CHANCES = 8;
const RECENT_MESSAGES = 100;

export interface LiveState {
  link: "connecting" | "online" | "offline" | "missing" | "damaged";
  game: Snapshot | null;
  epoch: string | null;
  /** Counts snapshots. When it changes, the picture cuts to the present. */
  snapshots: number;
  /** Consecutive moves up to the present. Earlier ones are missing until the record has been read. */
  moves: Move[];
  /** The latest events since the last snapshot, for announcing. */
  recent: GameEvent[];
  /** The latest reports, in order of turn. Not every turn has one. */
  chances: Chances[];
  /** The latest messages heard live. The chat reads the rest from its history. */
  chat: ChatMessage[];
  /** The server's clock minus this device's. */
  skewMs: number;
  /** Whether a roll or a choice awaits its answer. */
  rolling: boolean;
  refusal: ErrorMessage | null;
  /** The room of the latest rematch that was announced. */
  rematch: string | null;
}

export const INITIAL_STATE: LiveState = {
  link: "connecting",
  game: null,
  epoch: null,
  snapshots: 0,
  moves: [],
  recent: [],
  chances: [],
  chat: [],
  skewMs: 0,
  rolling: false,
  refusal: null,
  rematch: null,
};

export type Action = Update | { kind: "history"; turns: Turn[] };

export function fold(state: LiveState, action: Action): LiveState {
  switch (action.kind) {
    case "snapshot":
      return withSnapshot(state, action.message);
    case "event":
      return withEvent(state, action.event);
    case "history":
      return withHistory(state, action.turns);
    case "chances":
      return withChances(state, action.chances);
    case "chat":
      return { ...state, chat: [...state.chat, action.message].slice(-RECENT_MESSAGES) };
    case "chosen":
      return state;
    case "clock":
      return { ...state, skewMs: action.skewMs };
    case "postponed":
      return { ...state, game: state.game && { ...state.game, deadline: action.deadline } };
    case "rolling":
      return { ...state, rolling: action.rolling };
    case "refused":
      return { ...state, refusal: action.error };
    case "rematch":
      return { ...state, rematch: action.next };
    case "offline":
    case "missing":
    case "damaged":
      return { ...state, link: action.kind };
  }
}

/** How many turns at the start of the game are not in `moves`. */
export function missingTurns({ game, moves }: LiveState): number {
  return moves[0]?.turn ?? game?.turn ?? 0;
}

/** The latest chances that give away nothing beyond the turns shown. */
export function chancesAt({ chances }: LiveState, shown: number): Chances | undefined {
  return chances.filter(({ turn }) => turn <= shown).at(-1);
}

// A departure brings a second report for the same turn.
function withChances(state: LiveState, report: Chances): LiveState {
  const earlier = state.chances.filter(({ turn }) => turn < report.turn);
  return { ...state, chances: [...earlier, report].slice(-RECENT_CHANCES) };
}

function withSnapshot(state: LiveState, { state: game, epoch }: SnapshotMessage): LiveState {
  const missedNoMove = epoch === state.epoch && game.turn === state.game?.turn;
  return {
    ...state,
    link: "online",
    game,
    epoch,
    snapshots: state.snapshots + 1,
    moves: missedNoMove ? state.moves : [],
    chances: missedNoMove ? state.chances : [],
    recent: [],
    refusal: null,
  };
}

function withEvent(state: LiveState, event: GameEvent): LiveState {
  if (!state.game) return state;
  const next = { ...state, recent: [...state.recent, event].slice(-RECENT_EVENTS), refusal: null };
  if (event.type === "thrown") return { ...next, game: afterThrow(state.game, event) };
  if (event.type !== "moved") return { ...next, game: { ...state.game, ...event.table, version: event.version } };

  const { seats, thrown } = state.game;
  const move: Move = {
    ...event,
    before: seats.map((seat) => seat.position),
    handsBefore: seats.map((seat) => seat.hand),
    asked: Boolean(thrown),
  };
  return { ...next, game: afterMove(state.game, event), moves: [...state.moves, move] };
}

function afterThrow(game: Snapshot, thrown: ThrownEvent): Snapshot {
  const threwInPerson = (index: number) => index === thrown.seat && thrown.by === "player";
  const seats = game.seats.map((seat, index) => (threwInPerson(index) ? { ...seat, misses: 0 } : seat));
  return { ...game, seats, thrown, version: thrown.version, deadline: thrown.deadline };
}

function afterMove(game: Snapshot, move: MovedEvent): Snapshot {
  const seats = game.seats.map((seat, index) => ({
    ...seat,
    position: move.positions[index] ?? seat.position,
    misses: index === move.seat ? move.misses : seat.misses,
    hand: index === move.seat ? (move.hand ?? seat.hand) : seat.hand,
  }));
  const { version, next_seat, deadline } = move;
  return { ...game, seats, version, next_seat, deadline, thrown: null, turn: move.turn + 1 };
}

// The record was read a moment after the snapshot, so it may overlap the moves that have arrived since.
function withHistory(state: LiveState, turns: Turn[]): LiveState {
  const missing = missingTurns(state);
  if (turns.length < missing) return state;
  return { ...state, moves: [...movesFromTurns(turns.slice(0, missing)), ...state.moves] };
}
