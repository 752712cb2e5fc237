import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { GameReview } from "../../web/src/api/review";
import { PHONE } from "../support/browser";
import {
  addLocalPlayer,
  button,
  eventually,
  fillRoomForm,
  pathOf,
  plain,
  player,
  practise,
  press,
  rollButton,
  see,
  shownTurns,
  startGame,
} from "./actions";
import { useSite } from "./site";

// The server's dice cannot be seeded, so the boards make what the tests need certain.

/** No snake, so every first throw offers all five options, and nearly every move ends on an item. */
const ITEM_BOARD = {
  size: 30,
  columns: 6,
  cells: Object.fromEntries(Array.from({ length: 20 }, (_, index) => [index + 1, "power_up"])),
};

const site = useSite();

const options = (page: Page) => page.getByRole("group", { name: "Your choices" }).getByRole("button");
const litCell = (page: Page, item: string) => page.locator(`.lit-target[data-item=${item}]`);
const handOf = (page: Page, name: string) => player(page, name).locator(".hand").getAttribute("aria-label");
const optionNames = (page: Page) => options(page).locator(".unseen").allTextContents();

async function createPowerRoom(page: Page, board: object, choices: Record<string, string> = {}): Promise<void> {
  await fillRoomForm(page, "Ann", board, choices);
  await page.getByLabel("Power-ups").check();
  await press(page, "Create the room");
  await see(page, "Waiting room");
}

async function rollForChoice(page: Page): Promise<void> {
  await rollButton(page).click();
  await litCell(page, "none").waitFor();
}

/** Rolls, and takes every throw as it fell. */
async function playOut(page: Page): Promise<void> {
  const next = page.locator(".roll[aria-disabled=false], .option[aria-disabled=false], .result").first();
  for (;;) {
    await next.waitFor();
    if (await page.locator(".result").isVisible()) return;
    await next.click();
  }
}

test("a power-up game against a bot is played on a phone, verified and reviewed", async () => {
  const page = await site.visit("/new", PHONE);
  await createPowerRoom(page, ITEM_BOARD);
  await page.getByLabel("Bot’s level").selectOption("hard");
  await press(page, "Add a bot");
  await startGame(page);
  await page.locator(".player").getByText("hard bot").waitFor();
  expect(await handOf(page, "Ann")).toBe("Holds Nudge, Flip and Double");

  const chances = page.getByRole("region", { name: "Chance of winning" });
  await chances.getByText("estimated").waitFor();
  await eventually(() => chances.innerText()).toMatch(/\d+%[^]*\d+%/);
  await press(page, "Hide the chances");

  await rollForChoice(page);
  const offered = await optionNames(page);
  expect(offered).toHaveLength(5);
  await page.reload();
  await litCell(page, "none").waitFor();
  expect(await optionNames(page)).toEqual(offered);
  expect(await page.locator(".chances-bar").count()).toBe(0);

  const board = (await page.locator(".board").boundingBox())!;
  expect(board.y + board.height).toBeLessThanOrEqual((await page.locator(".turn-card").boundingBox())!.y);
  const chosenOn = await shownTurns(page);
  await litCell(page, "double").tap();
  await see(page, /Ann.* rolled \d\. Doubled it to \d+\. Moved to \d+\. Picked up a/);
  await press(page, "Show the chances");
  await eventually(() => chances.innerText()).toMatch(/\d+%/);

  await playOut(page);
  await see(page, "Dice verified");
  const record = await site.record(page);
  expect(record.turns[chosenOn]).toMatchObject({ seat: 0, item: "double", gained: expect.any(String) });

  const answer = page.waitForResponse((response) => response.url().endsWith("/review") && response.ok());
  await page.getByRole("link", { name: "Luck or skill?" }).click();
  const review = (await (await answer).json()) as GameReview;
  await see(page, `Chose the best move ${review.players[0]!.best_choices} of ${review.players[0]!.decisions} time`);
  expect(await page.locator(".chance-pin").count()).toBe(review.turning_points.length);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);

  const chart = page.getByRole("slider", { name: "chance of winning" });
  await chart.tap();
  expect(Math.abs((await shownTurns(page)) - record.turns.length / 2)).toBeLessThanOrEqual(0.5);
  for (const [index, { turn }] of review.turning_points.entries()) {
    await page.locator(".turning-points button").nth(index).click();
    expect(await shownTurns(page)).toBe(turn + 1);
  }
});

test("a second tap on Roll spends no item, and nor does a second Enter", async () => {
  const page = await site.visit("/new", PHONE);
  await createPowerRoom(page, ITEM_BOARD);
  await addLocalPlayer(page, "Ben");
  await startGame(page);

  // The page's time moves only when told to, so the second tap is a quick one however slow the machine is.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const roll = (await rollButton(page).boundingBox())!;
  const tapRoll = () => page.touchscreen.tap(roll.x + roll.width / 2, roll.y + roll.height / 2);
  await tapRoll();
  await eventually(() => page.clock.runFor(50).then(() => options(page).count())).toBe(5);
  await tapRoll();
  await page.clock.resume();
  await button(page, /^Spend your Double/).tap();

  await rollButton(page).press("Enter");
  await button(page, /^Free/).waitFor();
  await page.keyboard.press("Enter");
  await eventually(() => shownTurns(page)).toBe(2);
  expect((await site.record(page)).turns).toMatchObject([{ item: "double" }, { item: null }]);
});

test.each([2, 5])("a small phone shows the hands, the chances and what Flip does to %d players", async (seats) => {
  const page = await site.visit("/new", { ...PHONE, viewport: { width: 360, height: 640 } });
  await createPowerRoom(page, { size: 100 }, { Seats: `${seats}` });
  for (const name of ["Ben", "Cat", "Dev", "Eve"].slice(0, seats - 1)) await addLocalPlayer(page, name);
  await startGame(page);
  await rollForChoice(page);

  const onFirstScreen = (selector: string) =>
    page.locator(selector).evaluateAll((all) => {
      const boxes = all.map((element) => element.getBoundingClientRect());
      return boxes.filter(({ height, bottom }) => height > 0 && bottom <= innerHeight).length;
    });
  expect(await page.evaluate(() => scrollY)).toBe(0);
  expect([await onFirstScreen(".hand"), await onFirstScreen(".chances-bar")]).toEqual([seats, 1]);
  expect(await page.locator(".caption").innerText()).toMatch(/Flip turns the dice over to \d/);
});

test("the review shows the better choice on the board", async () => {
  // No first throw wins as it falls, and each wins with an item: 6 nudged onto the ladder, or 7 to 12 doubled.
  const page = await site.visit("/new");
  await createPowerRoom(page, { size: 13, ladders: [[5, 13]] }, { Dice: "6", "Faces on a die": "2" });
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  await playOut(page);

  await page.getByRole("link", { name: "Luck or skill?" }).click();
  await page.locator(".slips button").first().click();
  expect(await page.locator(".lit-tag").allTextContents()).toEqual(["better", "played"]);
  expect(await page.locator(".caption").innerText()).toMatch(/Took the free move to \d+ \(.+%\)\. Better: /);
});

test("players on one device choose by keyboard, a spectator sees the options, and the dice tumble once", async () => {
  const page = await site.visit("/new", { reducedMotion: "no-preference" });
  await createPowerRoom(page, ITEM_BOARD);
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  const spectator = await site.visit(pathOf(page));
  await see(spectator, "You are watching");
  const name = ["Ann", "Ben"][(await site.record(page)).first_seat!]!;
  const tumbles = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    addEventListener("animationstart", (event) => (seen.count += Number(event.animationName === "tumble")));
    return seen;
  });

  await rollButton(page).press("Enter");
  await button(page, /^Free\. Move \d/).waitFor();
  expect(plain(await page.locator(".turn-heading").innerText())).toBe(`${name}’s choice`);
  await see(spectator, "is choosing a move");
  expect([await spectator.locator(".lit-cells .item").count(), await spectator.locator(".lit-target").count()]).toEqual(
    [5, 0],
  );

  await page.keyboard.press("Tab");
  expect(await page.locator(":focus .unseen").textContent()).toMatch(/^Spend your Nudge/);
  await page.keyboard.press("Enter");
  await eventually(() => shownTurns(page)).toBe(1);
  expect((await site.record(page)).turns[0]!.item).toMatch(/^nudge/);
  expect(await page.locator(":focus").innerText()).toMatch(/^Roll for/);
  expect(await tumbles.evaluate(({ count }) => count)).toBe(1);
});

test("on a board that scrolls, a choice outlasts a lost connection and its cells are in view", async () => {
  const { page, network } = await site.visitThroughProxy("/new", PHONE);
  await createPowerRoom(page, { size: 400, columns: 40 }, { Dice: "2", "Faces on a die": "3" });
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  await rollForChoice(page);

  network.cut();
  await see(page, "You are offline");
  expect(await page.locator(".lit-target, .option[aria-disabled=false]").count()).toBe(0);
  network.restore();

  const cell = (await litCell(page, "double").boundingBox())!;
  await page.touchscreen.tap(cell.x + cell.width / 2, cell.y + cell.height / 2);
  await eventually(() => shownTurns(page)).toBe(1);
  expect((await site.record(page)).turns).toMatchObject([{ item: "double" }]);
});

test("the clock passes over a choice, a player resigns during one, and the dice still verify", async () => {
  const page = await site.visit("/new");
  await createPowerRoom(page, ITEM_BOARD, { "Time for a turn": "5 seconds" });
  await press(page, "Add a bot");
  await startGame(page);
  await rollForChoice(page);
  await see(page, "and made no choice");
  expect(await player(page, "Ann").innerText()).not.toContain("missed");

  await rollForChoice(page);
  await press(page, "Resign");
  await press(page, "Really give up?");
  await see(page, "Dice verified");
  expect(await page.locator(".lit-cells").count()).toBe(0);
});

test("a practice game starts from the home page, on the power board", async () => {
  const page = await site.visit();
  await practise(page, "easy");
  await page.locator(".player").getByText("easy bot").waitFor();
  await see(page, "Move twice as far.");
  expect(await page.locator(".effect-power_up").count()).toBe(8);
});
