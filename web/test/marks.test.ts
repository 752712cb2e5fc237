import { expect, test } from "vitest";
import { Grid } from "../src/board/grid";
import { middleOf, placeMarks, type Mark } from "../src/board/marks";
import { placeTokens } from "../src/board/placement";
import { BOARD } from "./fixtures";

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
