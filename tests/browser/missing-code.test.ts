import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { press, see } from "./actions";
import { goTo } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite();

const MISSING = "This page could not be loaded";

const leaderboardHeading = (page: Page) => page.getByRole("heading", { name: "Leaderboard", level: 1 });

test("a page whose code could not be fetched opens unasked when the server is back", async () => {
  const page = await site.visit("/");
  await see(page, "Play now");
  await site.stopServer();
  await goTo(page, "Leaderboard");
  await see(page, MISSING);

  // The network's return is no reason to reload: without the server, that would leave the browser's error page.
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => request.url().endsWith("/version.json")),
    page.evaluate(() => dispatchEvent(new Event("online"))),
  ]);
  await see(page, MISSING);

  await site.startServer();
  await leaderboardHeading(page).waitFor();
});

test("code that stays missing while the server answers does not keep the page reloading", async () => {
  site.expectConsoleError(/net::ERR_FAILED/);
  const page = await site.visit("/");
  await page.route("**/assets/LeaderboardPage-*.js", (route) => route.abort());
  let reloads = 0;
  page.on("load", () => reloads++);
  await Promise.all([page.waitForEvent("load"), goTo(page, "Leaderboard")]);
  await see(page, MISSING);
  for (let checks = 0; checks < 2; checks++) await page.waitForResponse("**/version.json");
  expect(reloads).toBe(1);

  await page.unrouteAll();
  await press(page, "Try again");
  await leaderboardHeading(page).waitFor();
});

test("a language whose texts failed to load can be chosen once the server answers", async () => {
  const page = await site.visit("/");
  await press(page, "Settings");
  await site.stopServer();
  await page.getByLabel("Language").selectOption("es");
  await see(page, "The server could not be reached");

  await site.startServer();
  // Not every browser remembers a failed import, so the failure is repeated for those that would ask again.
  let reloaded = false;
  await page.route("**/*", (route) => {
    reloaded ||= route.request().isNavigationRequest();
    return !reloaded && route.request().resourceType() === "script" ? route.abort() : route.continue();
  });
  await page.getByLabel("Language").selectOption("es");
  await see(page, "Jugar");
});
