// What a designer does and sees in the studio.
import type { Page } from "playwright-core";
import type { Point } from "../../web/src/board/grid";
import { press, see } from "./actions";

const DRAG_STEPS = 4;

export const pick = (page: Page, tool: string) => page.getByRole("radio", { name: tool, exact: true }).check();
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const analysed = (page: Page) => page.locator(".analysis[data-state=analysed]").waitFor();

/** From /studio, opens a board in the editor by pasting it. */
export async function openInEditor(page: Page, board: object): Promise<void> {
  await page.getByLabel("Paste a board").fill(JSON.stringify(board));
  await press(page, "Use this board");
  await page.locator(".surface").waitFor();
}

export async function save(page: Page): Promise<void> {
  await press(page, "Save");
  await see(page, /^Saved$/);
}

/** The table's rows, such as "ladder 3 11". */
export function jumps(page: Page): Promise<string[]> {
  return page
    .locator(".jump-table tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll<HTMLInputElement>("select, input")].map(({ value }) => value).join(" "),
      ),
    );
}

export async function addJump(page: Page, kind: string, from: number, to: number): Promise<void> {
  await field(page, "Kind, new jump").selectOption(kind);
  await field(page, "From, new jump").fill(String(from));
  await field(page, "To, new jump").fill(String(to));
  await press(page, "Add");
}

/** Where on the screen the middle of a cell is, found from its number. */
export function middleOf(page: Page, cell: number): Promise<Point> {
  const number = page.locator(".canvas .cell-numbers").getByText(String(cell), { exact: true });
  return number.evaluate((text: SVGTextElement) => {
    const inDrawing = new DOMPoint(Number(text.getAttribute("x")) + 40, Number(text.getAttribute("y")) + 20);
    const { x, y } = inDrawing.matrixTransform(text.getScreenCTM()!);
    return { x, y };
  });
}

export async function clickCell(page: Page, cell: number): Promise<void> {
  const { x, y } = await middleOf(page, cell);
  await page.mouse.click(x, y);
}

export async function tapCell(page: Page, cell: number): Promise<void> {
  const { x, y } = await middleOf(page, cell);
  await page.touchscreen.tap(x, y);
}

export async function dragMouse(page: Page, from: number, to: number): Promise<void> {
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: DRAG_STEPS });
  await page.mouse.up();
}

/** Real touch input, which scrolls the page unless the page takes it. */
export async function dragFinger(page: Page, from: number, to: number): Promise<void> {
  const [start, end] = [await middleOf(page, from), await middleOf(page, to)];
  const screen = await page.context().newCDPSession(page);
  for (let step = 0; step <= DRAG_STEPS; step++) {
    const along = (axis: "x" | "y") => start[axis] + ((end[axis] - start[axis]) * step) / DRAG_STEPS;
    const type = step === 0 ? "touchStart" : "touchMove";
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: along("x"), y: along("y") }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await screen.detach();
}
