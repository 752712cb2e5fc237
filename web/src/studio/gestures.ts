// What pressing and dragging on the board mean, apart from any browser.
import type { CellEffect, Jump } from "../api/types";
import { between, distance } from "../board/curves";
import type { Grid, Point } from "../board/grid";
import { CELL_EFFECTS, isDrawable, JUMP_KINDS, withEmptyCell, withJump, type Design } from "./design";

/** How near to the line between its ends a jump can be taken hold of. A snake sways as far. */
const REACH = 36;

export const TOOLS = ["move", ...JUMP_KINDS, ...CELL_EFFECTS, "text", "erase"] as const;
export type Tool = (typeof TOOLS)[number];

const drawsJumps = (tool: Tool): tool is Jump["kind"] => JUMP_KINDS.some((kind) => kind === tool);

export const marksCells = (tool: Tool): tool is CellEffect => CELL_EFFECTS.some((effect) => effect === tool);

export interface Grip {
  /** The jump's place in the design: after the last, for a new one. */
  index: number;
  jump: Jump;
  part: "from" | "to" | "whole" | "new";
  /** The cell that was pressed. */
  cell: number;
}

function distanceToJump(grid: Grid, { from, to }: Jump, point: Point): number {
  const [a, b] = [grid.anchor(from), grid.anchor(to)];
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / distance(a, b) ** 2;
  return distance(point, between(a, b, Math.max(0, Math.min(1, along))));
}

/** The newest jump comes first, as it is the likeliest to be in the wrong place. */
function gripOnEnd(jumps: Jump[], cell: number, kind?: Jump["kind"]): Grip | null {
  for (const [index, jump] of [...jumps.entries()].reverse()) {
    if (kind && jump.kind !== kind) continue;
    if (jump.from === cell || jump.to === cell) return { index, jump, part: jump.to === cell ? "to" : "from", cell };
  }
  return null;
}

function gripOnBody(jumps: Jump[], grid: Grid, point: Point, cell: number): Grip | null {
  const hasBody = (jump: Jump) => jump.kind !== "portal" && isDrawable(jump, grid.size);
  const distances = jumps.map((jump) => (hasBody(jump) ? distanceToJump(grid, jump, point) : Infinity));
  const nearest = Math.min(...distances);
  const index = distances.indexOf(nearest);
  return nearest <= REACH ? { index, jump: jumps[index]!, part: "whole", cell } : null;
}

/** What a press takes hold of. A drawing tool also moves the ends of its own kind. */
export function gripAt({ jumps }: Design, grid: Grid, tool: Tool, point: Point): Grip | null {
  const cell = grid.cellAt(point);
  if (cell === null) return null;
  if (tool === "move") return gripOnEnd(jumps, cell) ?? gripOnBody(jumps, grid, point, cell);
  if (!drawsJumps(tool)) return null;
  const fresh: Grip = { index: jumps.length, jump: { kind: tool, from: cell, to: cell }, part: "new", cell };
  return gripOnEnd(jumps, cell, tool) ?? fresh;
}

function shifted(grid: Grid, { jump, cell: pressed }: Grip, cell: number): Jump | null {
  const [start, end] = [grid.anchor(pressed), grid.anchor(cell)];
  const [from, to] = [jump.from, jump.to].map((each) => {
    const { x, y } = grid.anchor(each);
    return grid.cellAt({ x: x + end.x - start.x, y: y + end.y - start.y });
  });
  return from && to ? { ...jump, from, to } : null;
}

/** A new snake goes down and a new ladder up, whichever way it was drawn. */
function drawn(kind: Jump["kind"], a: number, b: number): Jump {
  const [low, high] = [Math.min(a, b), Math.max(a, b)];
  return kind === "snake" ? { kind, from: high, to: low } : { kind, from: low, to: high };
}

/** The jump as it would be if dropped on a cell, or null if it cannot be. */
export function dropped(grid: Grid, grip: Grip, cell: number): Jump | null {
  if (grip.part === "whole") return shifted(grid, grip, cell);
  const jump = grip.part === "new" ? drawn(grip.jump.kind, grip.cell, cell) : { ...grip.jump, [grip.part]: cell };
  return jump.from === jump.to ? null : jump;
}

/** Removes one thing: a jump that ends on the cell, else what is on the cell, else a jump that passes over it. */
export function erased(design: Design, grid: Grid, point: Point): Design {
  const cell = grid.cellAt(point);
  if (cell === null) return design;
  const grip = gripAt(design, grid, "move", point);
  const marked = cell in design.cells || cell in design.labels;
  if (!grip || (marked && grip.part === "whole")) return withEmptyCell(design, cell);
  return withJump(design, grip.index, null);
}
