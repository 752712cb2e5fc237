import { describe, expect, test } from "vitest";
import type { Jump } from "../src/api/types";
import { Grid } from "../src/board/grid";
import { LABEL_HEIGHT, setLabel } from "../src/board/lettering";
import { boardOf, designOf, pictureOf, playableOf, withLabel, withSize, type Design } from "../src/studio/design";
import { barsOf, hottest, MAX_BARS } from "../src/studio/figures";
import { dropped, erased, gripAt, type Tool } from "../src/studio/gestures";
import { findMistakes } from "../src/studio/mistakes";
import { BOARD, RULES } from "./fixtures";

const DESIGN = designOf(BOARD, RULES);
const ladder = (from: number, to: number): Jump => ({ kind: "ladder", from, to });
const snake = (from: number, to: number): Jump => ({ kind: "snake", from, to });
const portal = (from: number, to: number): Jump => ({ kind: "portal", from, to });

describe("a design", () => {
  test("gives back the board and the rules that it was made from", () => {
    const board = { ...BOARD, portals: [[7, 20] as [number, number]], labels: { 4: "2 + 2" } };
    const rules = { ...RULES, dice: { count: 1, faces: 3, weights: [1, 0, 5] } };
    expect(playableOf(designOf(board, rules))).toEqual({ board, rules });
  });

  test("keeps labels to what the server takes", () => {
    expect(withLabel(DESIGN, 2, "a\tb\u202e").labels).toEqual({ 2: "a b" });
    expect(withLabel(DESIGN, 2, "🐍".repeat(41)).labels).toEqual({ 2: "🐍".repeat(40) });
    expect(boardOf(withLabel(DESIGN, 2, "  "))).toEqual(BOARD);
  });

  test("stays square when resized, unless its columns were chosen", () => {
    expect(withSize(DESIGN, 64).columns).toBe(8);
    expect(withSize({ ...DESIGN, columns: 3 }, 64).columns).toBe(3);
  });

  test("draws no jump that is off the board, has no length or is given twice", () => {
    const jumps = [ladder(3, 31), ladder(5, 5), ladder(9, 2), ladder(9, 2)];
    expect(pictureOf({ ...DESIGN, jumps }).ladders).toEqual([[9, 2]]);
  });
});

describe("mistakes", () => {
  test.each<[string, Partial<Design>, number[][]]>([
    ["the first cell, the finish and chains are fine", { jumps: [ladder(1, 9), ladder(9, 30), snake(20, 1)] }, []],
    ["a portal ends a chain", { jumps: [ladder(4, 9), portal(9, 20), snake(25, 4)] }, []],
    ["a special cell may be where a ladder ends", { cells: { 12: "skip_turn" }, labels: { 30: "Home" } }, []],
    [
      "wrong ways",
      { jumps: [ladder(9, 4), snake(5, 8)] },
      [
        [9, 4],
        [5, 8],
      ],
    ],
    ["no length", { jumps: [portal(6, 6)] }, [[6]]],
    [
      "off the board",
      { jumps: [ladder(0, 4), ladder(7, 31)] },
      [
        [0, 4],
        [7, 31],
      ],
    ],
    ["leaving the finish", { jumps: [snake(30, 4), portal(7, 30)] }, [[30], [30]]],
    ["a start shared with a portal's far end", { jumps: [portal(2, 9), snake(9, 4)] }, [[9]]],
    ["a loop, without what leads into it", { jumps: [ladder(2, 5), ladder(5, 20), snake(20, 5)] }, [[5, 20]]],
    ["special cells that nobody stops on", { cells: { 3: "bonus_roll", 30: "skip_turn" } }, [[3], [30]]],
    ["a label beyond the finish", { labels: { 31: "lost" } }, [[]]],
    ["unreadable weights", { weights: "1 two" }, [[]]],
  ])("%s", (_, changes, cells) => {
    expect(findMistakes({ ...DESIGN, ...changes }).map((mistake) => mistake.cells)).toEqual(cells);
  });
});

describe("gestures", () => {
  const design = { ...DESIGN, jumps: [ladder(2, 26)], labels: { 14: "on the way" } };
  const grid = new Grid(design);

  function drag(tool: Tool, from: number, to: number): Jump | null {
    const grip = gripAt(design, grid, tool, grid.anchor(from));
    return grip && dropped(grid, grip, to);
  }

  test.each(["zigzag", "rows"] as const)("a point leads back to its cell, numbered by %s", (numbering) => {
    const ragged = new Grid({ size: 23, columns: 4, numbering });
    for (let cell = 1; cell <= 23; cell++) expect(ragged.cellAt(ragged.anchor(cell))).toBe(cell);
    const offTrack = [ragged.anchor(24), { x: 450, y: 300 }, { x: -1, y: 300 }, { x: 50, y: ragged.height - 1 }];
    expect(offTrack.map((point) => ragged.cellAt(point))).toEqual([null, null, null, null]);
  });

  test("a new jump goes its own way, whichever way it is drawn", () => {
    expect([drag("snake", 5, 20), drag("ladder", 20, 5), drag("portal", 5, 5)]).toEqual([
      snake(20, 5),
      ladder(5, 20),
      null,
    ]);
  });

  test("a tool moves the ends of its own kind, and draws over those of another", () => {
    expect([drag("ladder", 26, 28), drag("snake", 26, 8)]).toEqual([ladder(2, 28), snake(26, 8)]);
  });

  test("a whole jump keeps its shape, and stays on the board", () => {
    expect([drag("move", 14, 16), drag("move", 14, 23), drag("move", 17, 18)]).toEqual([ladder(4, 28), null, null]);
  });

  test("the eraser takes a cell's text before the ladder that passes over it", () => {
    const once = erased(design, grid, grid.anchor(14));
    expect(once).toEqual({ ...design, labels: {} });
    expect(erased(once, grid, grid.anchor(14)).jumps).toEqual([]);
  });
});

describe("figures", () => {
  test("bars gather bins, and stop at the long tail", () => {
    const chances = [...Array<number>(100).fill(0.00995), ...Array<number>(500).fill(0.00001)];
    const bars = barsOf({ bin_turns: 2, chances, tail: 0 });
    expect(bars.length).toBeLessThanOrEqual(MAX_BARS);
    expect(bars[1]).toEqual({ first: 7, last: 12, chance: expect.closeTo(3 * 0.00995) });
    expect(bars.at(-1)?.last).toBe(204);
  });

  test("one crowded cell does not set the heat map's scale", () => {
    expect(hottest([9, ...Array<number>(99).fill(0.5), 40])).toBe(0.5);
  });
});

test.each(["3 × 4", "Name an animal that lives in the sea", "W".repeat(40), "蛇".repeat(40)])(
  "the label %s is set whole within its cell",
  (text) => {
    const { fontSize, lines } = setLabel(text);
    expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
    expect(lines.length * fontSize).toBeLessThanOrEqual(LABEL_HEIGHT);
    expect(lines.length > 1).toBe(text.length > 10);
  },
);
