import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  createRoom,
  eventually,
  joinRoom,
  LONG_BOARD,
  pathOf,
  player,
  playUntil,
  playUntilTurnOf,
  roll,
  rollButton,
  see,
  shownTurns,
  startGame,
  tokenPositions,
} from "./actions";
import { useSite } from "./site";

const site = useSite(["--stand-in-ms", "1500"]);

/** Ann hosts on a sound network. Ben joins through one that the test can break. */
async function startTwoPlayers(clock: string, reducedMotion: "reduce" | "no-preference" = "reduce") {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", LONG_BOARD, { "Time for a turn": clock });
  const { page: ben, network } = await site.visitThroughProxy(pathOf(ann), { reducedMotion });
  await joinRoom(ben, "Ben");
  await startGame(ann, ben);
  return { ann, ben, network };
}

const offlineNotice = (page: Page) => page.getByText("You are offline");

test("a reload keeps the seat, the positions and the moves", async () => {
  const { ann, ben } = await startTwoPlayers("No clock");
  await playUntil([ann, ben], async () => (await shownTurns(ben)) >= 3);
  await playUntilTurnOf(ben, ann);
  const { turns } = await site.record(ben);

  await ben.reload();
  await player(ben, "Ben").getByText("you").waitFor();
  expect(await tokenPositions(ben)).toEqual(turns.at(-1)!.positions);
  await eventually(() => ben.locator(".moves li").count()).toBe(turns.length);
  await roll(ben);
  expect((await site.record(ben)).turns.at(-1)).toMatchObject({ turn: turns.length, seat: 1 });
});

test("a player drops, a stand-in visibly plays, and the player takes the seat back with no backlog", async () => {
  const { ann, ben, network } = await startTwoPlayers("60 seconds", "no-preference");
  network.cut();
  await offlineNotice(ben).waitFor();
  await player(ann, "Ben").getByText("stand-in playing").waitFor();
  await player(ann, "Ben").getByText("seat held").waitFor();
  await playUntil([ann], async () => (await ann.locator(".moves").getByText("A stand-in rolled").count()) >= 2);
  await rollButton(ann).waitFor();

  network.restore();
  await offlineNotice(ben).waitFor({ state: "hidden" });
  expect(await shownTurns(ben)).toBe(await shownTurns(ann));
  expect(await tokenPositions(ben)).toEqual(await tokenPositions(ann));
  await player(ann, "Ben").getByText("stand-in playing").waitFor({ state: "hidden" });

  await roll(ann);
  await roll(ben);
  await eventually(() => ann.locator(".moves li").first().innerText()).toMatch(/Ben.? rolled/);
});

test("a link that goes silent is noticed, and the roll that it swallowed is made exactly once", async () => {
  const { ann, ben, network } = await startTwoPlayers("No clock");
  await playUntilTurnOf(ben, ann);
  const before = await shownTurns(ben);

  network.silence();
  await rollButton(ben).click();
  await offlineNotice(ben).waitFor();
  expect((await site.record(ben)).turns).toHaveLength(before);

  network.restore();
  await eventually(() => shownTurns(ben)).toBe(before + 1);
  await rollButton(ann).waitFor();
  expect((await site.record(ben)).turns).toHaveLength(before + 1);
});

test("a frozen tab wakes up in the present", async () => {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", LONG_BOARD);
  await ann.getByRole("button", { name: "Add a bot" }).click();
  await startGame(ann);
  const spectator = await site.visit(pathOf(ann), { reducedMotion: "no-preference" });
  await see(spectator, "You are watching");

  const devtools = await spectator.context().newCDPSession(spectator);
  await devtools.send("Debugger.enable");
  await devtools.send("Debugger.pause");
  await playUntil([ann], async () => (await shownTurns(ann)) >= 30);
  await rollButton(ann).waitFor();
  await devtools.send("Debugger.disable");

  // Showing thirty moves would take longer than this wait.
  await expect.poll(() => shownTurns(spectator), { timeout: 8000 }).toBe(await shownTurns(ann));
});

test("a player whose tab the browser freezes gets a stand-in, and the seat back on waking", async () => {
  const { ann, ben } = await startTwoPlayers("60 seconds");
  // Chromium will not freeze a page that is being driven, so the test sends the events that come with a freeze.
  await ben.evaluate(() => document.dispatchEvent(new Event("freeze")));
  await player(ann, "Ben").getByText("stand-in playing").waitFor();
  await ben.evaluate(() => document.dispatchEvent(new Event("resume")));
  await player(ann, "Ben").getByText("stand-in playing").waitFor({ state: "hidden" });
  await offlineNotice(ben).waitFor({ state: "hidden" });
});

test("with no clock, the host hands an absent player's seat to a bot", async () => {
  const { ann, ben } = await startTwoPlayers("No clock");
  await playUntilTurnOf(ben, ann);
  await ben.close();
  await ann.getByRole("button", { name: "Let a bot play for" }).click();
  await see(ann, "A stand-in rolled");
});
