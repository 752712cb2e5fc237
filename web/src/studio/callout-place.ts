import { CELL, type Grid } from "../board/grid";

/** In cells: about the width of a bubble on a phone, where it is largest beside the board. */
const WIDTH = 6.5;
/** Above a cell, for a bubble of several lines. */
const ROOM = 2 * CELL;

export interface CalloutPlace {
  cell: number;
  below: boolean;
}

/** From 0 to 1. The bubble slides with its place across the board, which keeps it within both edges. */
export const acrossOf = (grid: Grid, cell: number) => (grid.corner(cell).x + CELL / 2) / grid.width;

function fits(grid: Grid, { cell, below }: CalloutPlace): boolean {
  const { y } = grid.corner(cell);
  return y < ROOM ? below : !below || y + CELL < grid.rows * CELL;
}

function covered(grid: Grid, { cell, below }: CalloutPlace): number[] {
  const width = Math.min(WIDTH * CELL, grid.width);
  const left = acrossOf(grid, cell) * (grid.width - width);
  const top = grid.corner(cell).y + (below ? CELL : -CELL);
  return grid.cellsIn({ left, right: left + width, top, bottom: top + CELL });
}

/**
 * Above or below one of a mistake's cells, wherever least is hidden. `worth` says how much it matters that a cell stays
 * in sight.
 */
export function placeCallout(grid: Grid, cells: number[], worth: (cell: number) => number): CalloutPlace | undefined {
  const loss = (place: CalloutPlace) => covered(grid, place).reduce((sum, cell) => sum + worth(cell), 0);
  return cells
    .flatMap((cell) => [false, true].map((below) => ({ cell, below })))
    .filter((place) => fits(grid, place))
    .map((place) => ({ place, loss: loss(place) }))
    .sort((one, other) => one.loss - other.loss)[0]?.place;
}
