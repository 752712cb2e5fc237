import { expect, test } from "vitest";
import {
  addLocalPlayer,
  createRoom,
  eventually,
  joinRoom,
  LONG_BOARD,
  pathOf,
  plain,
  player,
  playToTheEnd,
  playUntilTurnOf,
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

test("two browsers finish a game in a private room over plain HTTP, verify its dice, and play again", async () => {
  const ann = await site.visit();
  expect(await ann.evaluate(() => [isSecureContext, "subtle" in crypto])).toEqual([false, false]);
  await ann.getByRole("link", { name: "Create a room" }).click();
  await ann.getByRole("heading", { name: "House rules" }).waitFor();
  await createRoom(ann, "Ann", SHORT_BOARD);
  await press(ann, "Copy link");
  await see(ann, "Copied");

  const ben = await site.visit(await ann.getByLabel("Link to this room").inputValue());
  await joinRoom(ben, "Ben");
  await startGame(ann, ben);
  await playToTheEnd(ann, ben);

  const record = await site.record(ann);
  const last = record.turns.at(-1)!;
  expect(new Set(record.client_seeds.filter(Boolean)).size).toBe(2);
  for (const [seat, page] of [ann, ben].entries()) {
    await see(page, `checked ${record.turns.length} throws against the promise that it saved before the first throw`);
    await see(page, "Your own random seed was mixed in");
    const headline = plain(await page.locator(".result h2").innerText());
    expect(headline).toBe(seat === last.seat ? "You win!" : `${["Ann", "Ben"][last.seat]} wins!`);
    expect(await tokenPositions(page)).toEqual(last.positions);
    expect(await page.locator(".moves li").count()).toBe(record.turns.length);
  }

  await press(ben, "Play again");
  await see(ann, "Join the rematch");
  await ann.reload();
  await press(ann, "Join the rematch");
  await Promise.all([see(ann, "You have a seat"), see(ben, "Players (2 of")]);
  await startGame(ben, ann);
  await playToTheEnd(ann, ben);
  await Promise.all([ann, ben].map((page) => see(page, "Your own random seed was mixed in")));
  const rematch = await site.record(ann);
  expect(rematch.commitment).not.toBe(record.commitment);
  expect(rematch.client_seeds.filter((seed) => record.client_seeds.includes(seed))).toEqual([]);
});

test("a lone visitor has thrown the dice after two clicks, and finds the game again from the home page", async () => {
  const page = await site.visit();
  await press(page, /^Play now/);
  await rollButton(page).click();
  await eventually(async () => (await site.record(page)).turns.some((turn) => turn.seat === 0)).toBe(true);
  expect(await page.getByRole("timer").count()).toBe(0);

  const game = pathOf(page);
  await page.getByRole("link", { name: "Serpentine" }).click();
  await page.locator(`a[href="${game}"]`).click();
  await rollButton(page).waitFor();
});

test("several players share one device", async () => {
  const page = await site.visit("/new");
  await createRoom(page, "Mum", SHORT_BOARD);
  await addLocalPlayer(page, "Kim");
  await addLocalPlayer(page, "Lee");
  await startGame(page);

  const firstSeat = (await site.record(page)).first_seat!;
  expect(plain(await rollButton(page).innerText())).toBe(`Roll for ${["Mum", "Kim", "Lee"][firstSeat]}`);
  await playToTheEnd(page);
  await see(page, "Dice verified");
  expect(new Set((await site.record(page)).turns.map((turn) => turn.seat)).size).toBe(3);

  await press(page, "Play again");
  await rollButton(page).waitFor();
  expect(await page.locator(".player .name").allInnerTexts()).toEqual(["Mum", "Kim", "Lee"]);
});

test("a spectator follows the game, and cannot roll", async () => {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", SHORT_BOARD);
  await addLocalPlayer(ann, "Ben");
  await startGame(ann);
  await roll(ann);

  const spectator = await site.visit(pathOf(ann));
  await see(spectator, "You are watching");
  expect(await spectator.getByRole("button", { name: /Roll|Resign|Pause/ }).count()).toBe(0);
  await playToTheEnd(ann);
  await see(spectator, "Dice verified since you arrived");
  expect(await tokenPositions(spectator)).toEqual(await tokenPositions(ann));
});

test("the host pauses and resumes, and a player resigns", async () => {
  const ann = await site.visit("/new");
  await createRoom(ann, "Ann", LONG_BOARD, { "Time for a turn": "60 seconds" });
  const ben = await site.visit(pathOf(ann));
  await joinRoom(ben, "Ben");
  await startGame(ann, ben);
  await playUntilTurnOf(ben, ann);

  await press(ann, "Pause");
  await see(ben, "Paused by the host");
  expect([await rollButton(ben).count(), await ben.getByRole("timer").count()]).toEqual([0, 0]);
  await press(ann, "Resume");
  await roll(ben);

  await press(ben, "Resign");
  await press(ben, "Really give up?");
  await see(ann, "You win!");
  expect(await ann.locator(".standings li").last().innerText()).toMatch(/Ben\s+resigned/);
});

test("the countdown follows the server's clock, which throws for a player who does not", async () => {
  const page = await site.visit();
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.goto("/new");
  await createRoom(page, "Ann", LONG_BOARD, { "Time for a turn": "5 seconds" });
  await press(page, "Add a bot");
  await startGame(page);
  await page.getByRole("timer", { name: /^[23] seconds left/ }).waitFor();
  await see(page, "The clock rolled");
  await player(page, "Ann").getByText("1 of 3 missed").waitFor();
});
