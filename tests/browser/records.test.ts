import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { GameRecord } from "../../web/src/api/types";
import { commitmentOf } from "../../web/src/fairness/dice";
import {
  addLocalPlayer,
  createRoom,
  eventually,
  pathOf,
  playToTheEnd,
  press,
  see,
  SHORT_BOARD,
  shownTurns,
  startGame,
  tokenPositions,
} from "./actions";
import { useSite } from "./site";

const site = useSite();

async function finishGame(choices: Record<string, string> = {}, board: object = SHORT_BOARD): Promise<Page> {
  const page = await site.visit("/new");
  await createRoom(page, "Ann", board, choices);
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  await playToTheEnd(page);
  await see(page, "Dice verified");
  return page;
}

async function reloadWithRecord(page: Page, record: GameRecord): Promise<void> {
  await page.route("**/record", (route) => route.fulfill({ json: record }));
  await page.reload();
}

test("a replay steps, scrubs, plays and downloads, and claims no more than a stranger can know", async () => {
  const played = await finishGame();
  const record = await site.record(played);
  const page = await site.visit(pathOf(played));
  await page.getByRole("link", { name: "Watch the replay" }).click();
  await see(page, `Throw 0 of ${record.turns.length}`);
  await see(page, "This device saved nothing beforehand");
  expect(await tokenPositions(page)).toEqual([0, 0]);

  await press(page, "Next throw");
  expect(await tokenPositions(page)).toEqual(record.turns[0]!.positions);
  await page.getByRole("slider").fill(String(record.turns.length - 1));
  expect(await tokenPositions(page)).toEqual(record.turns.at(-2)!.positions);
  await press(page, "Previous throw");
  expect(await tokenPositions(page)).toEqual(record.turns.at(-3)!.positions);
  await press(page, "Play");
  await eventually(() => shownTurns(page)).toBe(record.turns.length);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download the record").click()]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toEqual(record);
});

test("a tampered record is reported", async () => {
  const page = await finishGame();
  const record = await site.record(page);

  const turns = structuredClone(record.turns);
  turns[1]!.faces = [(turns[1]!.faces[0]! % 6) + 1];
  await reloadWithRecord(page, { ...record, turns });
  await see(page, "The dice check failed");
  await see(page, "Throw 2 in the record is not what this device saw");

  const server_seed = "00".repeat(32);
  await reloadWithRecord(page, { ...record, server_seed, commitment: commitmentOf(server_seed) });
  await see(page, "not the one that the server committed to");
});

test("several dice verify, also where one die is thrown near an exact finish", async () => {
  // Four coins need at least 4 steps, and from anywhere that they reach the ladder leads to within 3 of the end.
  const board = { size: 12, ladders: [4, 5, 6, 7, 8].map((cell) => [cell, 10]) };
  const page = await finishGame({ Dice: "4", "Faces on a die": "2", "A throw past the finish": "Is wasted" }, board);
  const counts = (await site.record(page)).turns.map((turn) => turn.faces.length);
  expect(new Set(counts)).toEqual(new Set([4, 1]));
});

test("the dice page counts a player's own throws", async () => {
  const page = await finishGame();
  const faces = (await site.record(page)).turns.flatMap((turn) => turn.faces);
  const counts = [1, 2, 3, 4, 5, 6].map((face) => String(faces.filter((thrown) => thrown === face).length));
  // Throws are counted when the game is archived, a moment after its end.
  await eventually(() => page.evaluate(async () => (await fetch("/api/v1/me/dice")).text())).toContain("counts");
  await page.getByRole("link", { name: "Your dice" }).click();
  const shown = page.getByRole("region", { name: "Your throws" }).locator(".chart-count");
  await eventually(() => shown.allInnerTexts()).toEqual(counts);
});
