import { describe, expect, test } from "vitest";
import type { CellPair } from "../src/api/types";
import { distance, skinStrip, snakeRadius, snakeSpine } from "../src/board/curves";
import { CELL, Grid } from "../src/board/grid";
import { initialOf } from "../src/board/initial";
import { placeTokens } from "../src/board/placement";
import { jumpsIn, windowSize } from "../src/board/visibility";
import { range } from "../src/ui/fields";

const zigzag = (size: number, columns: number) => new Grid({ size, columns, numbering: "zigzag" });
const SHAPES: [size: number, columns: number][] = [
  [10, 1],
  [10, 50],
  [30, 6],
  [97, 10],
  [10_000, 100],
  [10_000, 10_000],
];
const STEPS = { left: [-CELL, 0], right: [CELL, 0], top: [0, -CELL], bottom: [0, CELL] };

describe.each(SHAPES)("a zigzag of %i cells in %i columns", (size, columns) => {
  const grid = zigzag(size, columns);

  test("leads from each cell to the next by the side that its arrow points to", () => {
    const astray = range(1, size - 1).filter((cell) => {
      const [here, next] = [grid.corner(cell), grid.corner(cell + 1)];
      return String([next.x - here.x, next.y - here.y]) !== String(STEPS[grid.exit(cell)!]);
    });
    expect(astray).toEqual([]);
  });

  test("holds every cell once within its bounds", () => {
    expect(grid.cellsIn(grid.bounds)).toEqual(range(1, size));
  });

  test("shows few enough cells at once to read them", () => {
    const { width, height } = windowSize(grid);
    expect(grid.cellsIn({ left: 0, top: 0, right: width, bottom: height }).length).toBeLessThanOrEqual(144);
  });

  test.each([0, 5])("keeps eight tokens on position %i apart and in the picture", (position) => {
    const spots = placeTokens(grid, Array<number>(8).fill(position));
    for (const [index, spot] of spots.entries()) {
      expect(spot.x).toBeGreaterThan(0);
      expect(spot.x).toBeLessThan(grid.width);
      for (const other of spots.slice(0, index)) expect(distance(spot, other)).toBeGreaterThan(0.8 * spot.scale * CELL);
    }
  });
});

test("numbering by rows starts every row at the left", () => {
  const grid = new Grid({ size: 30, columns: 6, numbering: "rows" });
  expect([1, 6, 7, 30].map((cell) => grid.corner(cell))).toEqual([
    { x: 0, y: 400 },
    { x: 500, y: 400 },
    { x: 0, y: 300 },
    { x: 500, y: 0 },
  ]);
  expect([grid.exit(6), grid.entry(7), grid.exit(7)]).toEqual([null, null, "right"]);
});

test("tokens that share a cell stay inside it", () => {
  const grid = zigzag(100, 10);
  const corner = grid.corner(45);
  for (const { x, y } of range(1, 8).flatMap((count) => placeTokens(grid, Array<number>(count).fill(45)))) {
    expect(Math.max(Math.abs(x - corner.x - CELL / 2), Math.abs(y - corner.y - CELL / 2))).toBeLessThan(0.4 * CELL);
  }
});

test.each<CellPair>([
  [2, 1],
  [17, 7],
  [9999, 2],
])("the snake from %i to %i joins its cells", (from, to) => {
  const grid = zigzag(10_000, 10);
  const spine = snakeSpine(grid, from, to);
  expect(distance(spine[0]!, grid.anchor(from))).toBeCloseTo(0);
  expect(distance(spine.at(-1)!, grid.anchor(to))).toBeCloseTo(0);
  expect(spine.length).toBeLessThan(1500);
  expect(skinStrip(spine, -1, 1)).not.toContain("NaN");
});

test("a snake tapers to its tail", () => {
  expect(snakeRadius(1)).toBeLessThan(snakeRadius(0.8) / 4);
  expect(snakeRadius(0.8)).toBeLessThan(snakeRadius(0.4));
});

test("jumps that only pass through the view are drawn, unless there are very many", () => {
  const grid = zigzag(10_000, 10);
  const box = { left: 0, right: 1000, top: grid.corner(5100).y, bottom: grid.corner(5000).y };
  const passing = range(1, 100).map((cell): CellPair => [9000 + cell, cell]);
  expect(
    jumpsIn(
      grid,
      [
        [9000, 1],
        [30, 1],
      ],
      box,
    ),
  ).toEqual([[9000, 1]]);
  expect(jumpsIn(grid, [...passing, [5050, 1]], box)).toEqual([[5050, 1]]);
});

test.each([
  ["ann", "A"],
  ["किरण", "कि"],
  ["محمد", "م"],
  ["👩‍👩‍👧 family", "👩‍👩‍👧"],
  ["🇳🇵 Asha", "🇳🇵"],
  ["<b>", "B"],
  ["ßen", "ß"],
  ["???", "?"],
])("the initial of %s is %s", (name, initial) => {
  expect(initialOf(name)).toBe(initial);
});
