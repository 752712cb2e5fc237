import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { eventually, press, see, SHORT_BOARD } from "./actions";
import { useSite } from "./site";
import {
  addJump,
  analysed,
  clickCell,
  dragFinger,
  dragMouse,
  field,
  jumps,
  middleOf,
  openInEditor,
  pick,
  tapCell,
} from "./studio-actions";

const site = useSite();

test("a board is drawn with the mouse, undone and redone, and its draft survives a reload", async () => {
  const page = await site.visit();
  const scripts = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  await see(page, "Design your own board");
  expect(await scripts()).not.toContain("StudioPage");
  await page.getByText("Design your own board").click();
  await press(page, /^Blank/);
  expect(await scripts()).toContain("StudioPage");

  await dragMouse(page, 4, 25);
  await pick(page, "Snake");
  await dragMouse(page, 33, 68);
  await pick(page, "Portal");
  await clickCell(page, 10);
  await clickCell(page, 90);
  await pick(page, "Move");
  await dragMouse(page, 25, 44);
  const drawn = ["ladder 4 44", "snake 68 33", "portal 10 90"];
  expect(await jumps(page)).toEqual(drawn);

  await pick(page, "Miss");
  await clickCell(page, 50);
  await pick(page, "Erase");
  await clickCell(page, 33);
  expect(await jumps(page)).toEqual(["ladder 4 44", "portal 10 90"]);

  await page.reload();
  await press(page, "Undo");
  expect(await jumps(page)).toEqual(drawn);
  await page.keyboard.press("Control+z");
  expect(await page.locator(".canvas .effect-skip_turn").count()).toBe(0);
  await press(page, "Redo");
  expect(await page.locator(".canvas .effect-skip_turn").count()).toBe(1);
});

test("two taps move a jump's end or the whole of it, and a second tap on the same cell lets go", async () => {
  const page = await site.visit("/studio", PHONE);
  await openInEditor(page, { size: 100, ladders: [[5, 45]] });
  for (const cell of [25, 26]) await tapCell(page, cell);
  await eventually(() => jumps(page)).toEqual(["ladder 6 46"]);
  for (const cell of [46, 46, 80, 6, 9]) await tapCell(page, cell);
  await eventually(() => jumps(page)).toEqual(["ladder 9 46"]);
});

test("on a phone a finger draws, moves and writes, and still scrolls the page", async () => {
  const page = await site.visit("/studio", PHONE);
  await press(page, /^Blank/);
  await dragFinger(page, 24, 77);
  await pick(page, "Move");
  await dragFinger(page, 77, 55);
  await eventually(() => jumps(page)).toEqual(["ladder 24 55"]);
  expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 360]);

  await pick(page, "Text");
  await tapCell(page, 62);
  await page.locator(".field input[dir=auto]:focus").waitFor();
  await page.keyboard.type("7 x 8");
  expect(await page.locator(".canvas .cell-labels").textContent()).toBe("7 x 8");
  await page.keyboard.press("Enter");
  expect(await page.locator("input:focus").count()).toBe(0);
  const board = (await page.locator(".canvas").boundingBox())!;
  expect(board.y).toBeGreaterThanOrEqual(0);
  expect(board.y + board.height).toBeLessThanOrEqual(PHONE.viewport.height);

  await pick(page, "Move");
  await page.evaluate(() => scrollTo(0, 0));
  await dragFinger(page, 30, 90);
  await eventually(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

test("mistakes typed into the table show together on the board, and the server has the last word", async () => {
  site.expectConsoleError(/status of 400/);
  const page = await site.visit("/studio");
  await openInEditor(page, SHORT_BOARD);
  await field(page, "From, new jump").focus();
  for (const key of "1 7 Tab 6 Enter 1 3 Tab 1 9 Enter".split(" ")) await page.keyboard.press(key);
  expect(await page.locator(".callout").allInnerTexts()).toEqual([
    "A ladder must go up",
    "Only one jump can start here",
  ]);
  await press(page, "Save");
  await see(page, "Put the mistakes right first");

  await field(page, "Kind, jump 3").press("s");
  await field(page, "Remove jump 4").press("Enter");
  await analysed(page);
  expect(await jumps(page)).toEqual(["ladder 3 11", "snake 13 9", "snake 17 6"]);

  for (const head of [14, 15, 16, 18]) await addJump(page, "snake", head, 1);
  await see(page, "There are no figures for this board");
  expect(await page.locator(".mistakes").innerText()).toMatch(/finish/);
  expect(await page.locator(".mistake-rings rect").count()).toBeGreaterThan(0);
});

test("on a phone the bubble about a wall of snakes hides none of their heads", async () => {
  site.expectConsoleError(/status of 400/);
  const page = await site.visit("/studio", PHONE);
  const heads = [48, 49, 50, 51, 52, 53];
  await openInEditor(page, { snakes: heads.slice(1).map((head) => [head, head - 30]) });
  await addJump(page, "snake", 48, 5);
  const bubble = (await page.locator(".callout").boundingBox())!;
  for (const head of heads) {
    const { x, y } = await middleOf(page, head);
    const isHidden = x > bubble.x && x < bubble.x + bubble.width && y > bubble.y && y < bubble.y + bubble.height;
    expect(isHidden, `cell ${head}`).toBe(false);
  }
});

test("the figures follow the edits, outlast a busy server, and say when they are simulated", async () => {
  site.expectConsoleError(/status of 503/);
  const page = await site.visit("/studio");
  const busy = { status: 503, json: { error: { code: "unavailable", message: "Busy." } } };
  await page.route("**/analysis", (route) => route.fulfill(busy), { times: 1 });
  await press(page, /^Classic/);
  await analysed(page);
  const turns = async () => Number(await page.locator(".headline-figures strong").first().innerText());
  const before = await turns();
  await field(page, "Seconds a turn").selectOption("30");
  const minutes = Number(await page.locator(".headline-figures strong").last().innerText());
  expect(Math.abs(minutes - before / 2)).toBeLessThan(1);
  expect(await page.locator(".length-bars span").count()).toBeGreaterThan(10);
  expect(await page.locator(".turns-added").first().innerText()).toMatch(/^[−+]\d/);

  await addJump(page, "ladder", 2, 97);
  await eventually(turns).toBeLessThan(before);
  await field(page, "Heat map").check();
  const heat = (cell: number) =>
    page.locator(`.heat [data-cell="${cell}"]`).evaluate(({ style }) => Number(style.getPropertyValue("--heat")));
  expect(await heat(97)).toBeGreaterThan(await heat(1));

  await field(page, "Players").selectOption("2");
  await press(page, "Rules");
  await page.getByLabel("Bumping").check();
  await see(page, "simulated games");
  await analysed(page);
  expect(await page.locator(".seat-chances small").allInnerTexts()).toEqual(
    Array(2).fill(expect.stringMatching(/% to /)),
  );
});

test("two tabs share a draft, and a browser that cannot keep one says so", async () => {
  const page = await site.visit("/studio");
  await openInEditor(page, SHORT_BOARD);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await addJump(other, "portal", 2, 16);
  await eventually(() => jumps(page)).toContain("portal 2 16");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await field(page, "Name of the board").fill("Precious");
  await see(page, "This browser cannot keep a draft");
  const mayLeave = () => page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await mayLeave()).toBe(false);
  await press(page, "Save");
  await eventually(mayLeave).toBe(true);
});
