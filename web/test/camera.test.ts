import { expect, test } from "vitest";
import { confined, nextShot, viewOf, zoomRange } from "../src/board/camera";
import { CELL, Grid } from "../src/board/grid";

const gridOf = (size: number, columns: number) => new Grid({ size, columns, numbering: "zigzag" });
const huge = gridOf(10_000, 100);

test("the view stops at the board's edges, and centres a board that is narrower than it", () => {
  expect(viewOf(huge, confined(huge, { x: -500, y: 1e9, zoom: 1 }))).toMatchObject({ left: 0, bottom: huge.height });
  const narrow = gridOf(10_000, 1);
  expect(confined(narrow, { x: 0, y: 5000, zoom: 0.5 }).x).toBe(narrow.width / 2);
});

test("zooming out stops at the whole of a board, or at what is cheap to draw", () => {
  const modest = gridOf(400, 20);
  expect(viewOf(modest, confined(modest, { x: 0, y: 0, zoom: 0 })).bottom).toBeCloseTo(modest.height);
  const { drawn } = nextShot(huge, null, { x: 5000, y: 5000, zoom: zoomRange(huge)[0] }, false);
  expect(huge.cellsIn(drawn).length).toBeLessThan(1100);
});

test("a small move draws nothing, a longer one draws the way there, and a far one cuts", () => {
  const start = nextShot(huge, null, { x: 5000, y: 5000, zoom: 1 }, true);
  const after = (cells: number) => nextShot(huge, start, { x: 5000 + cells * CELL, y: 5000, zoom: 1 }, true);
  expect(after(0)).toBe(start);
  expect(after(1).drawn).toBe(start.drawn);
  expect(after(6)).toMatchObject({
    glides: true,
    drawn: { left: start.drawn.left, right: start.drawn.right + 6 * CELL },
  });
  expect(after(30)).toMatchObject({ glides: false, drawn: { left: start.drawn.left + 30 * CELL } });
});
