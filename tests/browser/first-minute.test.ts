import type { Page } from "playwright-core";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { button, eventually, joinRoom, pathOf, press, roll, rollButton, see } from "./actions";
import { goTo, post } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

const players = (page: Page) => page.locator(".player bdi").allTextContents();
const focused = (page: Page) => page.evaluate(() => document.activeElement?.textContent);

/** Taps what is wholly on the screen already, since a scroll would be one more step. */
async function tap(page: Page, name: string | RegExp): Promise<void> {
  const box = (await button(page, name).boundingBox())!;
  expect(box.y).toBeGreaterThanOrEqual(0);
  expect(box.y + box.height).toBeLessThanOrEqual(PHONE.viewport.height);
  await button(page, name).tap();
}

test("one tap starts a game against bots", async () => {
  const page = await site.visit("/", PHONE);
  await tap(page, /^Play now/);
  await rollButton(page).waitFor();
  expect(await players(page)).toHaveLength(3);
});

test("two taps start a practice game", async () => {
  const page = await site.visit("/", PHONE);
  await tap(page, /^Practise/);
  await tap(page, "Start the game");
  await rollButton(page).waitFor();
  expect((await site.record(page)).rules.power_ups).toBe(true);
});

test("two taps start a game for two on one device", async () => {
  const page = await site.visit("/", PHONE);
  await tap(page, /^Play on this device/);
  await tap(page, "Start the game");
  await rollButton(page).waitFor();
  await roll(page);
  expect(await players(page)).toHaveLength(2);
  expect(
    await page
      .locator(".player")
      .getByText(/\bbot\b/)
      .count(),
  ).toBe(0);
});

test("a refused name on one device is explained, and leaves no room behind", async () => {
  site.expectConsoleError(/status of 400/);
  const page = await site.visit();
  await page.getByLabel("Your name").fill("Ann");
  await press(page, /^Play on this device/);
  await press(page, "Add a player");
  await page.getByLabel("Player 2", { exact: true }).fill("Ben");
  await page.getByLabel("Player 3", { exact: true }).fill("C".repeat(200));
  await press(page, "Start the game");
  expect(await page.getByRole("alert").innerText()).toMatch(/name/i);
  expect(await page.evaluate(async () => (await (await fetch("/api/v1/me")).json()).games)).toEqual([]);

  await page.getByLabel("Player 3", { exact: true }).fill("Cat");
  await press(page, "Start the game");
  await eventually(() => players(page)).toEqual(["Ann", "Ben", "Cat"]);
});

test("one tap gives an invitation, with a QR code and the share sheet", async () => {
  const ann = await site.visit("/", PHONE);
  // Chromium on Linux has no share sheet.
  await ann.evaluate(() => {
    navigator.share = async (data) => void (document.body.dataset.shared = data?.url);
  });
  await tap(ann, /^Play with friends/);
  await tap(ann, "Share");
  expect(await ann.locator("body").getAttribute("data-shared")).toBe(ann.url());

  const outline = ann.getByRole("img", { name: "QR code of this room" }).locator("path[d]");
  await outline.waitFor();
  const { data: modules } = encode(ann.url(), { ecc: "M", border: 4 });
  const drawn = await outline.evaluate(
    (path: SVGPathElement, rows) =>
      rows.map((row, y) => row.map((_, x) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)))),
    modules,
  );
  expect(drawn).toEqual(modules);

  const ben = await site.visit(ann.url());
  await joinRoom(ben, "Ben");
  await see(ann, "Players (2 of 8)");
  expect(await button(ben, "Share").count()).toBe(0);

  const cat = await site.visit();
  await cat.goto(`/c/${await ann.locator(".room-code strong").innerText()}`);
  await see(cat, "Waiting room");
  await cat.goBack();
  expect(pathOf(cat)).toBe("/");
});

test("a tournament's code leads to it, and its table calls a spectator but not someone at play", async () => {
  const [ann, ben] = await Promise.all([site.visit(), site.visit()]);
  await post(ann, "/guests", { name: "Ann" });
  const { id, code } = await post<{ id: string; code: string }>(ann, "/tournaments", { name: "Cup" });
  await post(ann, `/tournaments/${id}/join`);
  await ann.reload();
  await eventually(() => ann.getByLabel("Your name").inputValue()).toBe("Ann");
  await ann.getByLabel("Have a code?").fill(code.toLowerCase());
  await press(ann, "Join");
  await eventually(async () => pathOf(ann)).toBe(`/t/${id}`);

  await press(ben, /^Play now/);
  await rollButton(ben).waitFor();
  const bensGame = pathOf(ben);
  await post(ben, `/tournaments/${id}/join`);
  await ann.goto(bensGame);
  await ann.locator(".turn-card").waitFor();
  await post(ann, `/tournaments/${id}/start`);

  await see(ben, "Your table in the tournament is ready.");
  await eventually(async () => pathOf(ann)).not.toBe(bensGame);
  expect(pathOf(ben)).toBe(bensGame);
  await press(ben, "Go to it");
  await eventually(async () => pathOf(ben)).toBe(pathOf(ann));
});

test("each choice of a house rule has its line", async () => {
  const page = await site.visit("/new");
  await see(page, "You need the exact number");
  await page.getByLabel("A throw past the finish").selectOption("bounce");
  await see(page, "You walk the spare steps backwards");
  const rules = page.locator("section", { has: page.getByRole("heading", { name: "House rules" }) });
  expect(await rules.locator("small").count()).toBe(await rules.locator("select, input").count());
});

test("a navigation names the tab, moves the focus and can be undone in one step", async () => {
  const page = await site.visit();
  await eventually(() => page.title()).toBe("Snakes & Ladders · Serpentine");
  await page.keyboard.press("Tab");
  expect(await focused(page)).toBe("Skip to the content");
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("MAIN");

  await goTo(page, "Leaderboard");
  await goTo(page, "Leaderboard");
  await eventually(() => page.title()).toBe("Leaderboard · Serpentine");
  await page.goBack();
  await eventually(() => focused(page)).toBe("Snakes & Ladders");
});
