import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { postFrom } from "../support/table";
import { eventually, LONG_BOARD, pathOf, roll, see, shownTurns } from "./actions";
import { useSite } from "./site";

const site = useSite();

/** Opens the only table of a new tournament that the page's visitor organises. Returns the tournament's path in the API. */
async function openTable(page: Page, { bots, roundSeconds }: { bots: 1 | 2; roundSeconds: number }): Promise<string> {
  await postFrom(page, "/guests", { name: "Ann" });
  const rules = { extra_turn: "none" };
  const settings = { name: "Cup", table_size: 2, board: LONG_BOARD, rules, round_seconds: roundSeconds };
  const path = `/tournaments/${(await postFrom(page, "/tournaments", settings)).id}`;
  if (bots === 1) await postFrom(page, `${path}/join`);
  await postFrom(page, `${path}/bots`, { count: bots });
  const { rounds } = await postFrom<{ rounds: { games: string[] }[] }>(page, `${path}/start`);
  const game = rounds[0]!.games[0]!;
  await eventually(() => page.evaluate(async (id) => (await fetch(`/api/v1/games/${id}`)).ok, game)).toBe(true);
  await page.goto(`/g/${game}`);
  return path;
}

test("a table of bots is watched until time runs out, and its dice check out", async () => {
  site.expectConsoleError(/404/);
  const page = await site.visit();
  await openTable(page, { bots: 2, roundSeconds: 3 });
  await see(page, "Time ran out");
  // A slow page may have arrived only after the end, with no promise to hold the record to.
  await page.locator(".verdict-verified, .verdict-consistent").waitFor();
  expect((await site.record(page)).turns.length).toBeGreaterThan(0);
});

test("a player has no host's controls, sees the organiser's pause, and gets no rematch after a cancellation", async () => {
  site.expectConsoleError(/404/);
  const page = await site.visit();
  const tournament = await openTable(page, { bots: 1, roundSeconds: 900 });
  const table = pathOf(page);
  await roll(page);
  expect(await page.locator(".controls button").allInnerTexts()).toEqual(["Rules", "Resign"]);

  await postFrom(page, `${tournament}/pause`);
  await page.locator(".turn-card").getByText("Paused by the organiser").waitFor();
  await postFrom(page, `${tournament}/resume`);
  await roll(page);
  await eventually(() => shownTurns(page)).toBeGreaterThan(2);

  await postFrom(page, `${tournament}/cancel`);
  await see(page, "The tournament was cancelled, so the game ended where it stood.");
  await see(page, "Dice verified");
  expect(await page.locator(".result .button").allInnerTexts()).toEqual(["Luck or skill?", "Watch the replay"]);
  expect(pathOf(page)).toBe(table);
});
