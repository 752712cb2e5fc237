import type { Board, CellEffect, CellPair, Jump, Rules } from "../api/types";

/** More than this is too much to take in by ear. */
const MOST_FEATURES = 8;

export interface Feature {
  kind: Jump["kind"] | CellEffect;
  cell: number;
  /** Where a token that lands there goes next. */
  to: number;
}

/** Two of the highest throws, which is also as far as a Double goes. */
export const lookahead = ({ dice }: Rules) => 2 * dice.count * dice.faces;

/** What a token could land on within `reach` cells, the nearest first. */
export function featuresAhead(board: Board, rules: Rules, from: number, reach: number): Feature[] {
  const jumps = (kind: Jump["kind"], pairs: CellPair[]) => pairs.map(([cell, to]) => ({ kind, cell, to }));
  const effects = Object.entries(board.cells).map(([cell, kind]) => ({ kind, cell: Number(cell), to: Number(cell) }));
  return [
    ...jumps("ladder", board.ladders),
    ...jumps("snake", board.snakes),
    ...jumps("portal", [...board.portals, ...board.portals.map(([a, b]): CellPair => [b, a])]),
    ...effects.filter(({ kind }) => kind !== "power_up" || rules.power_ups),
  ]
    .filter(({ cell }) => cell > from && cell <= from + reach)
    .sort((a, b) => a.cell - b.cell)
    .slice(0, MOST_FEATURES);
}
