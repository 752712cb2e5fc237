import { CELL, START_HEIGHT, START_LABEL_WIDTH, type Grid, type Point } from "./grid";

/** Where a token's centre is, and its size as a share of a cell. */
export interface Spot extends Point {
  scale: number;
}

export const FULL_SCALE = 0.8;
const START_SPACING = 72;

/** Each seat has its own place in the start strip. */
export function startSpot(grid: Grid, seat: number, seats: number): Spot {
  const spacing = Math.min(START_SPACING, (grid.width - START_LABEL_WIDTH - 20) / seats);
  return {
    x: START_LABEL_WIDTH + (seat + 0.5) * spacing,
    y: grid.height - START_HEIGHT / 2,
    scale: (0.92 * spacing) / CELL,
  };
}

export const startWidth = (grid: Grid, seats: number) =>
  Math.min(grid.width, START_LABEL_WIDTH + seats * START_SPACING + 20);

function sharedSpot(grid: Grid, cell: number, index: number, count: number): Spot {
  if (count === 1) return { ...grid.anchor(cell), scale: FULL_SCALE };
  const columns = count <= 4 ? 2 : 3;
  const rows = Math.ceil(count / columns);
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  const step = CELL / columns;
  const corner = grid.corner(cell);
  return {
    x: corner.x + CELL / 2 + ((index % columns) - (inRow - 1) / 2) * step,
    y: corner.y + CELL * (rows === 1 ? 0.62 : 0.5) + (row - (rows - 1) / 2) * step,
    scale: 1.16 / columns,
  };
}

/** A spot for every seat. Tokens that share a cell shrink and stand side by side. */
export function placeTokens(grid: Grid, positions: number[]): Spot[] {
  return positions.map((cell, seat) => {
    if (cell === 0) return startSpot(grid, seat, positions.length);
    const sharing = [...positions.keys()].filter((other) => positions[other] === cell);
    return sharedSpot(grid, cell, sharing.indexOf(seat), sharing.length);
  });
}
