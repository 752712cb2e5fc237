import type { Board } from "../api/types";

/** The side of a cell, in the units of the drawing. */
export const CELL = 100;
/** The strip below the first row, where tokens wait at position 0. */
export const START_HEIGHT = 78;
export const START_LABEL_WIDTH = 180;
const MIN_WIDTH = 5 * CELL;

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Side = "left" | "right" | "top" | "bottom";

/** Where the cells of a board lie. Cell 1 is at the bottom left, and y grows downwards. */
export class Grid {
  readonly size: number;
  readonly columns: number;
  readonly rows: number;
  readonly width: number;
  readonly height: number;
  private readonly zigzag: boolean;

  constructor({ size, columns, numbering }: Pick<Board, "size" | "columns" | "numbering">) {
    this.size = size;
    this.columns = Math.min(columns, size);
    this.rows = Math.ceil(size / this.columns);
    this.width = Math.max(this.columns * CELL, MIN_WIDTH);
    this.height = this.rows * CELL + START_HEIGHT;
    this.zigzag = numbering === "zigzag";
  }

  get bounds(): Box {
    return { left: 0, top: 0, right: this.width, bottom: this.height };
  }

  rowOf(cell: number): number {
    return Math.floor((cell - 1) / this.columns);
  }

  /** The top left corner of a cell. */
  corner(cell: number): Point {
    const row = this.rowOf(cell);
    return { x: this.mirrored(row, (cell - 1) % this.columns) * CELL, y: (this.rows - 1 - row) * CELL };
  }

  /** Where tokens stand and jumps end: a little off the centre, away from the cell's number. */
  anchor(cell: number): Point {
    const { x, y } = this.corner(cell);
    return { x: x + 0.55 * CELL, y: y + 0.58 * CELL };
  }

  /** The side by which the path enters a cell, or null where a row begins afresh. */
  entry(cell: number): Side | null {
    if (cell === 1) return "bottom";
    if ((cell - 1) % this.columns === 0) return this.zigzag ? "bottom" : null;
    return this.runsLeft(this.rowOf(cell)) ? "right" : "left";
  }

  /** The side by which the path leaves a cell, or null where it breaks off. */
  exit(cell: number): Side | null {
    if (cell === this.size) return null;
    if (cell % this.columns === 0) return this.zigzag ? "top" : null;
    return this.runsLeft(this.rowOf(cell)) ? "left" : "right";
  }

  /** The cell under a point, or null off the track. */
  cellAt({ x, y }: Point): number | null {
    const column = Math.floor(x / CELL);
    const row = this.rows - 1 - Math.floor(y / CELL);
    if (column < 0 || column >= this.columns) return null;
    const cell = row * this.columns + this.mirrored(row, column) + 1;
    return this.has(cell) ? cell : null;
  }

  has(cell: number): boolean {
    return cell >= 1 && cell <= this.size;
  }

  /** The cells that overlap a box, in order, found without visiting the others. */
  cellsIn({ left, top, right, bottom }: Box): number[] {
    const cells: number[] = [];
    for (let line = Math.max(0, Math.floor(top / CELL)); line < Math.min(this.rows, bottom / CELL); line++) {
      const row = this.rows - 1 - line;
      for (let column = Math.max(0, Math.floor(left / CELL)); column < Math.min(this.columns, right / CELL); column++) {
        cells.push(row * this.columns + this.mirrored(row, column) + 1);
      }
    }
    return cells.filter((cell) => cell <= this.size).sort((a, b) => a - b);
  }

  private runsLeft(row: number): boolean {
    return this.zigzag && row % 2 === 1;
  }

  private mirrored(row: number, column: number): number {
    return this.runsLeft(row) ? this.columns - 1 - column : column;
  }
}
