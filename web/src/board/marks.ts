import type { Option, Spend } from "../api/types";
import { CELL, START_HEIGHT, type Box, type Grid, type Point } from "./grid";
import { startSpot } from "./placement";

/** The height of each mark that shares a cell. Together they overhang it, or a finger could not tell them apart. */
const SHARED_HEIGHT = 76;
const SHARED_SPACING = 56;
/** More than this would spill over the cells around. */
const MOST_ON_A_CELL = 2;
/** From the middle of a mark to the middle of its tag. */
const TAG_DISTANCE = 37;

/** A cell to light up, and the item that it costs. */
export interface Mark {
  cell: number;
  item: Spend;
  /** A word under the item. */
  tag?: string;
}

/** The marks of one player's choice. */
export interface Lighting {
  seat: number;
  marks: Mark[];
  /** Whether the rest of the board is dimmed. */
  spotlight: boolean;
  onPick?: (item: Spend) => void;
}

export interface PlacedMark extends Mark {
  lit: Box;
  /** What a tap must hit. */
  target: Box;
  centre: Point;
  scale: number;
  /** From the centre, before scaling. */
  tagOffset: Point;
}

/**
 * Of the options that end the same way on one cell, the free one alone is marked, or any one that wins. Otherwise
 * which item to part with is a real choice, so two are. The free option comes first.
 */
export function worthMarking(options: Option[]): Option[] {
  return options.filter((option) => {
    const alike = options.filter(({ landed, outcome }) => landed === option.landed && outcome === option.outcome);
    const room = alike[0]?.item === null || option.outcome === "won" ? 1 : MOST_ON_A_CELL;
    return alike.indexOf(option) < room;
  });
}

function boxOf(grid: Grid, cell: number, seat: number, seats: number): Box {
  if (cell === 0) {
    const { x, y } = startSpot(grid, seat, seats);
    return { left: x - CELL / 2, right: x + CELL / 2, top: y - START_HEIGHT / 2, bottom: y + START_HEIGHT / 2 };
  }
  const { x, y } = grid.corner(cell);
  return { left: x, right: x + CELL, top: y, bottom: y + CELL };
}

export const middleOf = ({ left, right, top, bottom }: Box): Point => ({
  x: (left + right) / 2,
  y: (top + bottom) / 2,
});

/** In the order of drawing. Those that share a cell come first, so their overhang takes no tap from another lit cell. */
export function placeMarks(grid: Grid, { seat, marks }: Lighting, positions: number[]): PlacedMark[] {
  const onCellOf = (mark: Mark) => marks.filter(({ cell }) => cell === mark.cell);
  const ordered = [...marks].sort((a, b) => onCellOf(b).length - onCellOf(a).length);
  return ordered.map((mark) => {
    const lit = boxOf(grid, mark.cell, seat, positions.length);
    const { x, y } = middleOf(lit);
    const sharing = onCellOf(mark);
    if (sharing.length === 1) {
      // A mark steps aside for a token, and otherwise for the cell's number. It rises to keep its tag in the cell.
      const taken = positions.includes(mark.cell);
      const shift = taken ? { x: 32, y: -28 } : mark.tag ? { x: 18, y: -1 } : { x: 8, y: 13 };
      const centre = { x: x + shift.x, y: y + shift.y };
      const tagOffset = { x: taken ? 0 : -shift.x, y: TAG_DISTANCE };
      return { ...mark, lit, target: lit, centre, scale: taken ? 0.8 : 1, tagOffset };
    }
    const place = sharing.indexOf(mark) - (sharing.length - 1) / 2;
    const top = y + (place - 0.5) * SHARED_HEIGHT;
    const target = { ...lit, top, bottom: top + SHARED_HEIGHT };
    // The upper mark wears its tag on top, where the other does not cover it.
    const tagOffset = { x: 0, y: place < 0 ? -TAG_DISTANCE : TAG_DISTANCE };
    // Said twice, a jump would seem to belong to the cell below.
    const tag = place > 0 && mark.tag === sharing[0]?.tag ? undefined : mark.tag;
    return { ...mark, tag, lit, target, centre: { x: x + 20, y: y + place * SHARED_SPACING }, scale: 0.9, tagOffset };
  });
}

/** The middle of all the marks, for a large board to scroll to. */
export function middleOfMarks(marks: PlacedMark[]): Point {
  const [xs, ys] = [marks.map(({ centre }) => centre.x), marks.map(({ centre }) => centre.y)];
  return middleOf({ left: Math.min(...xs), right: Math.max(...xs), top: Math.min(...ys), bottom: Math.max(...ys) });
}
