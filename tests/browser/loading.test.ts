import type { Page, Route } from "playwright-core";
import { expect, test } from "vitest";
import { button, eventually, see } from "./actions";
import { useSite } from "./site";

const site = useSite();

const EMPTY = "No public game is being played just now";
const LONGER_THAN_ANY_RETRY_MS = 30_000;

const follow = (page: Page, name: string) => page.locator("nav").getByRole("link", { name, exact: true }).click();

const refusing = (status: number, code: string) => (route: Route) =>
  route.fulfill({ status, json: { error: { code, message: `Refused as ${code}.` } } });

/** Opens the list of games, whose timers the test can then run forward. */
async function openWatchPage(): Promise<Page> {
  site.expectConsoleError(/status of (403|503)|net::ERR_/);
  const page = await site.visit("about:blank");
  await page.clock.install();
  await page.goto("/watch");
  await see(page, EMPTY);
  return page;
}

async function runUntil(page: Page, done: () => boolean | Promise<boolean>): Promise<void> {
  await eventually(() => page.clock.fastForward(LONGER_THAN_ANY_RETRY_MS).then(done)).toBe(true);
}

test("a page that is opened again shows nothing of its last visit, and gets over an outage unasked", async () => {
  const page = await openWatchPage();
  await follow(page, "Leaderboard");
  await see(page, "Nobody has a rating yet");

  await page.route("**/api/v1/watch", (route) => route.abort());
  await follow(page, "Watch");
  await button(page, "Try again").waitFor();
  expect(await page.getByText(EMPTY).count()).toBe(0);

  await page.unroute("**/api/v1/watch");
  await runUntil(page, () => page.getByText(EMPTY).isVisible());
});

test("a list stays on show while the server is busy", async () => {
  const page = await openWatchPage();
  let asked = 0;
  await page.route("**/api/v1/watch", (route) => refusing(503, "unavailable")(route).then(() => asked++));
  await runUntil(page, () => asked >= 3);
  expect(await page.getByText(EMPTY).isVisible()).toBe(true);
});

test("a refusal takes a list off the screen, and is not asked again until the user says so", async () => {
  const page = await openWatchPage();
  let asked = 0;
  await page.route("**/api/v1/watch", (route) => refusing(403, "forbidden")(route).then(() => asked++));
  await runUntil(page, () => page.getByText("Refused as forbidden.").isVisible());
  expect(await page.getByText(EMPTY).count()).toBe(0);

  for (let round = 0; round < 5; round++) await page.clock.fastForward(LONGER_THAN_ANY_RETRY_MS);
  expect(asked).toBe(1);

  await page.unroute("**/api/v1/watch");
  await button(page, "Try again").click();
  await see(page, EMPTY);
});
