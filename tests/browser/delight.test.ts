import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { alwaysThrow, sitWithBots, storeSettings } from "../support/table";
import { button, countNotes, eventually, LONG_BOARD, press, roll, rollButton, see } from "./actions";
import { useSite } from "./site";

const site = useSite();

const HUGE = { board: { size: 10_000, columns: 100, ladders: [[1, 5050]] }, rules: alwaysThrow(1), bots: 1 };

async function playRound(page: Page): Promise<void> {
  await roll(page);
  await rollButton(page).waitFor();
}

/** Where Ann's token is from the middle of the board's window, and its size, in pixels. */
function ownToken(page: Page) {
  return page.locator(".board-camera").evaluate((frame) => {
    const [window, token] = [frame, frame.querySelector(".token")!].map((part) => part.getBoundingClientRect());
    const from = (side: "left" | "top", length: "width" | "height") =>
      Math.round(token![side] + token![length] / 2 - window![side] - window![length] / 2) || 0;
    return { x: from("left", "width"), y: from("top", "height"), size: token!.width };
  });
}

async function middleOfBoard(page: Page) {
  const { x, y, width, height } = (await page.locator(".board-camera").boundingBox())!;
  return { x: x + width / 2, y: y + height / 2, width };
}

/** To within 2.5 pixels. */
const near = (pixels: number) => expect.closeTo(pixels, -0.7);

test("the tab's title calls a player to their turn, and only then", async () => {
  const page = await site.visit();
  await sitWithBots(page, { board: LONG_BOARD, bots: 1 });
  const title = () => page.title();
  await eventually(title).toMatch(/^🎲 Your turn · /);
  await press(page, "Pause");
  await eventually(title).not.toContain("Your turn");
  await press(page, "Resume");
  await eventually(title).toContain("Your turn");

  const spectator = await site.visit(new URL(page.url()).pathname);
  await see(spectator, "You are watching");
  expect(await spectator.title()).not.toContain("turn");
  await page.getByRole("link", { name: "Serpentine" }).click();
  await eventually(title).not.toContain("Your turn");
});

test("moves make sounds until they are muted, and the mute is remembered", async () => {
  const page = await site.visit();
  const notes = await countNotes(page);
  await sitWithBots(page, { board: LONG_BOARD, bots: 1 });

  // The synthesiser is fetched on the first gesture, and so may miss the first move.
  await eventually(() => playRound(page).then(notes)).toBeGreaterThan(0);
  const mute = button(page, "Mute the sounds");
  await mute.click();
  const heard = await notes();
  await playRound(page);
  expect(await notes()).toBe(heard);

  await page.reload();
  await playRound(page);
  expect([await mute.getAttribute("aria-pressed"), await notes()]).toEqual(["true", 0]);
  await page.keyboard.press("m");
  await eventually(() => playRound(page).then(notes)).toBeGreaterThan(0);
});

test("a win is celebrated as it happens, and not on a later visit", async () => {
  const page = await site.visit();
  await sitWithBots(page, { board: { size: 10 }, rules: alwaysThrow(1), bots: 0, cousins: 1 });
  await press(page, /^Resign .Ann/);
  await press(page, "Really give up?");
  await page.locator(".confetti").waitFor();
  await page.reload();
  await page.locator(".crown").waitFor();
  expect(await page.locator(".confetti").count()).toBe(0);
});

test("the settings choose the board's theme and the speed of a move", async () => {
  const page = await site.visit("/", { reducedMotion: "no-preference" });
  await sitWithBots(page, { board: { size: 100 }, rules: alwaysThrow(5), bots: 0, cousins: 1 });
  const looks = new Set<string>();
  const hops: number[][] = [];
  for (const [boardTheme, speed] of [
    ["jungle", "normal"],
    ["ocean", "fast"],
    ["heritage", "instant"],
  ]) {
    await storeSettings(page, { boardTheme, speed });
    await page.reload();
    looks.add(
      await page
        .locator(".tile-plain")
        .first()
        .evaluate((tile) => getComputedStyle(tile).fill),
    );
    const durations = await page.evaluateHandle(() => {
      const seen = new Set<number>();
      new MutationObserver(() => {
        const animations = document.querySelector(".token-moving")?.getAnimations() ?? [];
        for (const { effect } of animations) seen.add(Number(effect!.getTiming().duration));
      }).observe(document.body, { subtree: true, attributes: true });
      return seen;
    });
    await roll(page);
    hops.push(await durations.evaluate((seen) => [...seen]));
  }
  expect(looks.size).toBe(3);
  expect(hops).toEqual([[700], [350], []]);
});

test("a large board follows the token, and is steered by the mouse, the buttons and the keys", async () => {
  const page = await site.visit();
  await sitWithBots(page, HUGE);
  await playRound(page);
  const token = () => ownToken(page);
  const { size } = await token();
  const follow = button(page, "Follow the token");
  expect(await token()).toMatchObject({ x: near(0), y: near(0) });

  await press(page, "Zoom in");
  await eventually(token).toEqual({ x: near(0), y: near(0), size: near(1.35 * size) });
  await press(page, "Zoom out");

  const middle = await middleOfBoard(page);
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + 60, middle.y - 40, { steps: 3 });
  await page.mouse.up();
  await eventually(token).toEqual({ x: near(60), y: near(-40), size: near(size) });
  expect(await follow.getAttribute("aria-pressed")).toBe("false");

  // The wheel zooms about the pointer, which is on the token.
  await page.mouse.wheel(0, -200);
  await eventually(token).toEqual({ x: near(60), y: near(-40), size: near(Math.SQRT2 * size) });
  await page.mouse.click(middle.x + 100, middle.y);
  await eventually(token).toMatchObject({ x: near(-40), y: near(-40) });
  await follow.click();
  await eventually(token).toMatchObject({ x: near(0), y: near(0) });

  await page.locator(".board-camera").focus();
  for (let step = 0; step < 8; step++) await page.keyboard.press("ArrowUp");
  await eventually(async () => (await token()).y).toBeGreaterThan(1.9 * middle.width);
  const numbers = await page.locator(".cell-numbers text").allTextContents();
  expect([numbers.includes("6550"), numbers.includes("5050")]).toEqual([true, false]);
  await page.keyboard.press("-");
  await eventually(token).toMatchObject({ size: near((Math.SQRT2 / 1.35) * size) });

  await playRound(page);
  await eventually(token).toMatchObject({ x: near(0), y: near(0) });
});

test("two fingers zoom a large board", async () => {
  const page = await site.visit("/", PHONE);
  await sitWithBots(page, HUGE);
  await playRound(page);
  const { size } = await ownToken(page);
  const { x, y } = await middleOfBoard(page);

  const session = await page.context().newCDPSession(page);
  const fingers = (spread: number) => [-spread, spread].map((offset, id) => ({ x: x + offset, y, id }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
  for (const spread of [70, 90]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(spread) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await eventually(() => ownToken(page)).toEqual({ x: near(0), y: near(0), size: near(1.8 * size) });
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);
});
