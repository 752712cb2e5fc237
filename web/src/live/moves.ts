import type { Mover, Turn } from "../api/types";

/** A turn with what is needed to show it on its own. */
export interface Move extends Turn {
  /** Every seat's position before the throw. */
  before: number[];
  /** Known only for a move that was seen live. */
  by?: Mover;
}

export function movesFromTurns(turns: Turn[]): Move[] {
  return turns.map((turn, index) => ({ ...turn, before: turns[index - 1]?.positions ?? turn.positions.map(() => 0) }));
}

/** Finds a turn in a run of consecutive moves, which need not start at turn 0. */
export function moveAt(moves: Move[], turn: number): Move | undefined {
  return moves[turn - (moves[0]?.turn ?? 0)];
}

export function bumpedSeats(move: Move): number[] {
  if (move.outcome !== "moved") return [];
  const wasBumped = (seat: number) => seat !== move.seat && move.before[seat] === move.to && move.positions[seat] === 0;
  return [...move.positions.keys()].filter(wasBumped);
}

export const total = (faces: number[]) => faces.reduce((sum, face) => sum + face, 0);
