import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import {
  addLocalPlayer,
  createRoom,
  eventually,
  expectNoSidewaysScroll,
  playToTheEnd,
  press,
  roll,
  rollButton,
  see,
  SHORT_BOARD,
  startGame,
  tokenPositions,
} from "./actions";
import { useSite } from "./site";

const site = useSite();

test("no screen scrolls sideways on a phone, even with eight long names and six dice", async () => {
  const page = await site.visit("/", PHONE);
  await page.locator(".showcase .board").waitFor();
  await expectNoSidewaysScroll(page);

  await page.goto("/new");
  await page.locator(".board-preview .board").first().waitFor();
  await expectNoSidewaysScroll(page);

  await createRoom(page, "W".repeat(24), { size: 40 }, { Seats: "8", Dice: "6" });
  for (let seat = 1; seat < 8; seat++) await addLocalPlayer(page, `${"W".repeat(23)}${seat}`);
  await expectNoSidewaysScroll(page);

  await startGame(page);
  await eventually(() => page.evaluate(() => scrollY)).toBe(0);
  await roll(page);
  await expectNoSidewaysScroll(page);

  await playToTheEnd(page);
  await see(page, "Dice verified");
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "Watch the replay" }).click();
  await press(page, "On to the last throw");
  await expectNoSidewaysScroll(page);

  await page.goto("/dice");
  await page.locator(".chart").first().waitFor();
  await expectNoSidewaysScroll(page);
});

test("a phone shows the whole board and the roll button together", async () => {
  const page = await site.visit("/", PHONE);
  await press(page, /^Play now/);
  await rollButton(page).waitFor();
  const board = (await page.locator(".board").boundingBox())!;
  const card = (await page.locator(".turn-card").boundingBox())!;
  expect(board.y + board.height).toBeLessThanOrEqual(card.y);
  expect(card.y + card.height).toBeLessThanOrEqual(PHONE.viewport.height);
});

test("a move is shown in stages: the throw, the hops, then the ladder", async () => {
  const page = await site.visit("/new", { reducedMotion: "no-preference" });
  await createRoom(
    page,
    "Ann",
    {
      ...SHORT_BOARD,
      ladders: [
        [1, 15],
        [2, 15],
      ],
    },
    { "Faces on a die": "2" },
  );
  await addLocalPlayer(page, "Ben");
  await startGame(page);

  const stages = await page.evaluateHandle(() => {
    const seen = new Set<string>();
    new MutationObserver(() => {
      const token = document.querySelector<HTMLElement>(".token-moving");
      if (document.querySelector(".dice-tumbling")) seen.add("tumble");
      if (token?.getAnimations().length) seen.add(`to ${token.dataset.position}`);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
    return seen;
  });
  await roll(page);

  const { landed } = (await site.record(page)).turns[0]!;
  expect(await stages.evaluate((seen) => [...seen])).toEqual(["tumble", `to ${landed}`, "to 15"]);
});

test.each([100, 1])("10,000 cells in %i columns are drawn only around the token in play", async (columns) => {
  const ladders = [1, 2, 3, 4, 5, 6].map((cell) => [cell, 5050]);
  const page = await site.visit("/new", PHONE);
  await createRoom(page, "Ann", { size: 10_000, columns, ladders });
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  await roll(page);
  await roll(page);
  expect(await tokenPositions(page)).toEqual([5050, 5050]);

  const numbers = page.locator(".cell-numbers text");
  await eventually(() => numbers.allTextContents()).toContain("5050");
  expect(await numbers.count()).toBeLessThan(400);
  const board = (await page.locator(".board").boundingBox())!;
  const token = (await page.locator(".token-active").boundingBox())!;
  expect(Math.abs(token.x - board.x - board.width / 2)).toBeLessThan(board.width / 2);
  expect(Math.abs(token.y - board.y - board.height / 2)).toBeLessThan(40);
  await expectNoSidewaysScroll(page);
});
