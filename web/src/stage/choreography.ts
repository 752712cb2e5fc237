import type { Jump } from "../api/types";
import { bumpedSeats, stepsOf, type Move } from "../live/moves";

export const THROW_MS = 480;
const HOP_MS = 140;
const MAX_WALK_MS = 1700;
const MAX_HOPS = 40;
const JUMP_MS: Record<Jump["kind"], number> = { snake: 950, ladder: 750, portal: 700 };
const RETURN_MS = 650;
const SHAKE_MS = 420;

/** One step in showing a move. */
export type Beat = {
  ms: number;
  /** The seats whose tokens move. */
  seats: number[];
  /** Every seat's position when the beat is over. */
  positions: number[];
} & ({ kind: "throw" | "shake" | "return" } | { kind: "hop"; cells: number[] } | Jump);

/** The cells that a token steps on: up to where it landed or, if it bounced, to the finish and back. */
export function walk(move: Move, size: number): number[] {
  const furthest = Math.min(size, move.from + stepsOf(move));
  const cells: number[] = [];
  for (let cell = move.from + 1; cell <= furthest; cell++) cells.push(cell);
  for (let cell = furthest - 1; cell >= move.landed; cell--) cells.push(cell);
  // Hundreds of hops would be a blur, so a huge throw takes longer strides.
  const stride = Math.ceil(cells.length / MAX_HOPS);
  return cells.filter((_, index) => (cells.length - 1 - index) % stride === 0);
}

export const tumble = (positions: number[]): Beat => ({ kind: "throw", ms: THROW_MS, seats: [], positions });

/** Breaks a move into beats. It only retells what the server reported. */
export function choreograph(move: Move, size: number): Beat[] {
  const moverAt = (cell: number) => ({
    seats: [move.seat],
    positions: move.before.map((position, seat) => (seat === move.seat ? cell : position)),
  });
  const thrown = tumble(move.before);

  if (move.outcome === "cancelled") return [thrown, { kind: "return", ms: RETURN_MS, ...moverAt(move.to) }];
  if (move.outcome === "waiting" || move.outcome === "overshoot" || move.steps === 0) {
    return [thrown, { kind: "shake", ms: SHAKE_MS, ...moverAt(move.to) }];
  }

  const cells = walk(move, size);
  const beats: Beat[] = [
    thrown,
    { kind: "hop", cells, ms: Math.min(MAX_WALK_MS, cells.length * HOP_MS), ...moverAt(move.landed) },
    ...move.via.map((jump) => ({ ...jump, ms: JUMP_MS[jump.kind], ...moverAt(jump.to) })),
  ];
  const bumped = bumpedSeats(move);
  if (bumped.length > 0) beats.push({ kind: "return", ms: RETURN_MS, seats: bumped, positions: move.positions });
  return beats;
}
