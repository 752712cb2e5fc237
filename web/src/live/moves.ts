import { ITEMS } from "../api/items";
import type { Item, Mover, Turn } from "../api/types";

/** A turn with what is needed to show it on its own. */
export interface Move extends Turn {
  /** Every seat's position before the throw. */
  before: number[];
  /** Every seat's hand before the throw. */
  handsBefore: Item[][];
  /** Known only for a move that was seen live. After a choice, it says who chose. */
  by?: Mover;
  /** Whether the throw was seen waiting for a choice. */
  asked?: boolean;
}

export function movesFromTurns(turns: Turn[]): Move[] {
  let hands = turns[0]?.positions.map(() => (turns[0]?.hand ? [...ITEMS] : [])) ?? [];
  return turns.map((turn, index) => {
    const before = turns[index - 1]?.positions ?? turn.positions.map(() => 0);
    const handsBefore = hands;
    hands = hands.map((hand, seat) => (seat === turn.seat ? (turn.hand ?? hand) : hand));
    return { ...turn, before, handsBefore };
  });
}

/** Finds a turn in a run of consecutive moves, which need not start at turn 0. */
export function moveAt(moves: Move[], turn: number): Move | undefined {
  return moves[turn - (moves[0]?.turn ?? 0)];
}

/** Whether the token came to rest somewhere short of the finish, so that the cell takes effect. */
export const cameToRest = ({ outcome, steps }: Pick<Turn, "outcome" | "steps">) => outcome === "moved" && steps !== 0;

export function bumpedSeats(move: Move): number[] {
  if (!cameToRest(move)) return [];
  const wasBumped = (seat: number) => seat !== move.seat && move.before[seat] === move.to && move.positions[seat] === 0;
  return [...move.positions.keys()].filter(wasBumped);
}

export const total = (faces: number[]) => faces.reduce((sum, face) => sum + face, 0);

/** How far the token was told to go, after any item. */
export const stepsOf = (turn: Turn) => turn.steps ?? total(turn.faces);
