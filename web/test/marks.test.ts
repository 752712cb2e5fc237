import { expect, test } from "vitest";
import type { Option } from "../src/api/types";
import { Grid } from "../src/board/grid";
import { middleOf, placeMarks, worthMarking, type Mark } from "../src/board/marks";
import { placeTokens } from "../src/board/placement";
import { BOARD, option } from "./fixtures";

const grid = new Grid(BOARD);
const place = (marks: Mark[], positions = [1, 0]) => placeMarks(grid, { seat: 1, marks, spotlight: true }, positions);

test("a mark on its own is picked by a tap anywhere on its cell", () => {
  const [mark] = place([{ cell: 8, item: null }]);
  expect(mark!.target).toEqual(mark!.lit);
  expect(grid.cellAt(middleOf(mark!.target))).toBe(8);
});

test("marks that share a cell have targets that meet without overlapping, each under its own item", () => {
  const [upper, lower] = place([
    { cell: 8, item: "nudge_up" },
    { cell: 8, item: "double" },
  ]);
  expect(upper!.target.bottom).toBe(lower!.target.top);
  for (const { target, centre } of [upper!, lower!]) {
    expect(centre.y).toBeGreaterThan(target.top);
    expect(centre.y).toBeLessThan(target.bottom);
    expect(grid.cellAt(centre)).toBe(8);
  }
});

test("staying on the start lights the chooser's own place there", () => {
  const [mark] = place([{ cell: 0, item: "nudge_down" }], [0, 0]);
  expect(placeTokens(grid, [0, 0])[1]).toMatchObject(middleOf(mark!.lit));
});

test("a shared cell's targets lie under those of the lit cells that they overhang", () => {
  const marks = place([
    { cell: 7, item: null },
    { cell: 6, item: "nudge_down" },
    { cell: 6, item: "flip" },
  ]);
  expect(marks.map((mark) => mark.item)).toEqual(["nudge_down", "flip", null]);
});

const marked = (...options: Option[]) => worthMarking(options).map(({ item }) => item);
const WINS = { landed: 30, to: 30, outcome: "won" } as const;

test("an item is not marked where the free move ends the same way", () => {
  expect(marked(option(null, 3), option("nudge_up", 4), option("flip", 5, { landed: 3 }))).toEqual([null, "nudge_up"]);
  expect(marked(option(null, 3, WINS), option("nudge_down", 2, WINS), option("double", 6, WINS))).toEqual([null]);
});

test("the finish has one mark, and another cell at most two", () => {
  const free = option(null, 1);
  expect(marked(free, option("nudge_up", 2, WINS), option("flip", 6, WINS))).toEqual([null, "nudge_up"]);
  const alike = [option("nudge_up", 2), option("flip", 6, { landed: 2 }), option("double", 2)];
  expect(marked(free, ...alike)).toEqual([null, "nudge_up", "flip"]);
});

test.each([[[1, 0]], [[8, 0]]])("a lone mark's tag stays off the cells above and below: %j", (positions) => {
  const { centre, scale, tagOffset, lit } = place([{ cell: 8, item: null, tag: "free" }], positions)[0]!;
  const [middle, halfHeight] = [centre.y + scale * tagOffset.y, scale * 14];
  expect(middle - halfHeight).toBeGreaterThanOrEqual(lit.top);
  expect(middle + halfHeight).toBeLessThanOrEqual(lit.bottom);
});

test("marks that share a cell and a jump have one tag", () => {
  const marks = place((["nudge_up", "double"] as const).map((item) => ({ cell: 3, item, tag: "↑12" })));
  expect(marks.map(({ tag }) => tag)).toEqual(["↑12", undefined]);
});
