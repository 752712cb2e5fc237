import type { CellPair } from "../api/types";
import { CELL, type Box, type Grid, type Point } from "./grid";

const MAX_WHOLE_CELLS = 12;
const WINDOW_CELLS = 10.5;
const MAX_CROSSING_JUMPS = 40;

/** Whether the cells are large enough to read with all of them in view. */
export const fitsWhole = (grid: Grid) => Math.max(grid.columns, grid.rows) <= MAX_WHOLE_CELLS;

/** How much of the drawing is in view at once. */
export function windowSize(grid: Grid): { width: number; height: number } {
  if (fitsWhole(grid)) return { width: grid.width, height: grid.height };
  const limit = WINDOW_CELLS * CELL;
  return { width: grid.columns <= MAX_WHOLE_CELLS ? grid.width : limit, height: Math.min(grid.height, limit) };
}

const contains = (box: Box, { x, y }: Point) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

/** The jumps to draw in a box. Where those that only pass through would bury the cells, they are left out. */
export function jumpsIn(grid: Grid, jumps: CellPair[], box: Box): CellPair[] {
  const crossing = jumps.filter(([from, to]) => {
    const [a, b] = [grid.anchor(from), grid.anchor(to)];
    const overlapsAcross = Math.max(a.x, b.x) >= box.left && Math.min(a.x, b.x) <= box.right;
    return overlapsAcross && Math.max(a.y, b.y) >= box.top && Math.min(a.y, b.y) <= box.bottom;
  });
  if (crossing.length <= MAX_CROSSING_JUMPS) return crossing;
  return crossing.filter((ends) => ends.some((cell) => contains(box, grid.anchor(cell))));
}
