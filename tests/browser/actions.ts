// What a player does and sees, in the words on the page.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { PHONE } from "../support/browser";

export const SHORT_BOARD = { size: 20, columns: 5, ladders: [[3, 11]], snakes: [[13, 9]] };
/** Long enough that no test reaches its end. */
export const LONG_BOARD = { size: 2000, columns: 10 };

export const eventually = <Value>(read: () => Promise<Value>) => expect.poll(read, { timeout: 20_000, interval: 25 });

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const press = (page: Page, name: string | RegExp) => button(page, name).click();
export const pathOf = (page: Page) => new URL(page.url()).pathname;
export const player = (page: Page, name: string) => page.locator(".player", { hasText: name });
export const rollButton = (page: Page) => page.locator(".roll[aria-disabled=false]");
export const shownTurns = async (page: Page) => Number(await page.locator(".turn-card").getAttribute("data-turn"));

/** Text without the invisible marks that isolate names. */
export const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "");

export async function see(page: Page, text: string | RegExp): Promise<void> {
  await page.getByText(text).first().waitFor();
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
}

/** From the next time that the page loads. Returns what reads how many notes it has sounded. */
export async function countNotes(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.documentElement.dataset.notes = `${document.documentElement.dataset.notes ?? ""}♪`;
      start.call(this, when);
    };
  });
  return async () => (await page.locator("html").getAttribute("data-notes"))?.length ?? 0;
}

export function tokenPositions(page: Page): Promise<number[]> {
  return page.locator(".token").evaluateAll((tokens) => tokens.map((token) => Number(token.dataset.position)));
}

/** Fills in the form at /new. By default one throw passes the dice on, a throw past the finish wins, and no clock runs. */
export async function fillRoomForm(page: Page, name: string, board: object, choices: Record<string, string> = {}) {
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Your own").check();
  await page.getByLabel("Paste a board").fill(JSON.stringify(board));
  const defaults = { "Time for a turn": "No clock", "A throw past the finish": "Wins", "Throw again on": "Nothing" };
  for (const [label, choice] of Object.entries({ ...defaults, ...choices })) {
    await page.getByLabel(label, { exact: true }).selectOption({ label: choice });
  }
}

export async function createRoom(page: Page, name: string, board: object, choices: Record<string, string> = {}) {
  await fillRoomForm(page, name, board, choices);
  await press(page, "Create the room");
  await see(page, "Waiting room");
}

export async function joinRoom(page: Page, name: string): Promise<void> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join the game");
  await see(page, "You have a seat");
  // The page opens another socket as the new guest, and only that one counts as being present.
  await page.locator(".seats li", { hasText: name }).getByText("away").waitFor({ state: "hidden" });
}

export async function addLocalPlayer(page: Page, name: string): Promise<void> {
  const field = page.getByLabel("Another player on this device");
  await field.fill(name);
  await press(page, "Add");
  await page.locator(".seats li", { hasText: name }).waitFor();
  await page.locator(".button[aria-disabled=true]").first().waitFor({ state: "hidden" });
}

/** Starts a practice game from the home page. */
export async function practise(page: Page, level: string): Promise<void> {
  await press(page, /^Practise/);
  await page.getByLabel("Bot’s level").selectOption(level);
  await press(page, "Start the game");
}

export async function startGame(host: Page, ...others: Page[]): Promise<void> {
  await press(host, "Start the game");
  await Promise.all([host, ...others].map((page) => page.locator(".turn-card").waitFor()));
}

/** Rolls on whichever page can, until `done`. */
export async function playUntil(pages: Page[], done: () => Promise<boolean>): Promise<void> {
  async function step(): Promise<boolean> {
    if (await done()) return true;
    for (const page of pages) if (await rollButton(page).isVisible()) await roll(page);
    return false;
  }
  await expect.poll(step, { timeout: 60_000, interval: 10 }).toBe(true);
}

/** Rolls once, and waits until the page has shown the move. */
export async function roll(page: Page): Promise<void> {
  await rollButton(page).waitFor();
  const before = await shownTurns(page);
  await rollButton(page).click();
  await page.locator(`.turn-card[data-turn="${before}"]`).waitFor({ state: "hidden" });
}

export async function playToTheEnd(...pages: Page[]): Promise<void> {
  const allEnded = async () =>
    (await Promise.all(pages.map((page) => page.locator(".result").isVisible()))).every(Boolean);
  await playUntil(pages, allEnded);
}

/** Has the others roll until `page` is next. */
export async function playUntilTurnOf(page: Page, ...others: Page[]): Promise<void> {
  await playUntil(others, () => rollButton(page).isVisible());
}
