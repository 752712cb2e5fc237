import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import type { QueueState } from "../../web/src/api/queue";
import { PHONE } from "../support/browser";
import { button, eventually, expectNoSidewaysScroll, pathOf, press, see, startGame } from "./actions";
import { field, goTo, link, messages, post, quickPlay, region, resign } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite(["--bots-after-ms", "1500"]);

const ticketOf = (page: Page) =>
  page.evaluate(async () => ((await (await fetch("/api/v1/queue")).json()) as QueueState).ticket);

const atTheTable = (...pages: Page[]) => Promise.all(pages.map((page) => page.locator(".turn-card").waitFor()));

test("two strangers are matched, watched and rated", async () => {
  const [ann, ben] = [await site.visit(), await site.visit("/", PHONE)];
  await quickPlay(ann, "Ann", "Ranked");
  await see(ann, "You are the only one waiting");
  await quickPlay(ben, "Ben", "Ranked");
  await atTheTable(ann, ben);
  expect(pathOf(ben)).toBe(pathOf(ann));

  const spectator = await site.visit("/watch");
  await spectator.getByRole("link", { name: "Ranked" }).click();
  await atTheTable(spectator);
  expect(await region(spectator, "Chat").count()).toBe(0);
  for (const page of [ann, ben, spectator]) {
    expect(await region(page, "Chance of winning").count()).toBe(0);
    expect(await button(page, "Pause").count()).toBe(0);
  }

  await press(ben, "Phrases");
  const phrase = region(ben, "Chat").getByRole("group").locator(".chip").last();
  await phrase.click();
  await eventually(() => messages(ann)).toEqual([await phrase.innerText()]);
  expect(await field(ben, "Your message").count()).toBe(0);
  const board = (await ben.locator(".board").boundingBox())!;
  expect((await region(ben, "Chat").boundingBox())!.y).toBeGreaterThan(board.y + board.height);

  await resign(ben);
  for (const page of [ann, ben]) {
    await see(page, "Your own random seed was mixed in");
    await eventually(() => region(page, "New ratings").innerText()).toMatch(/Ann\s+\d+\s+\+\d+\s+Ben\s+\d+\s+−\d+/);
  }
  const rating = await region(ann, "New ratings").locator("strong").first().innerText();

  await goTo(ben, "Leaderboard");
  await eventually(() => ben.getByRole("rowheader").allInnerTexts()).toEqual(["Ann", "Ben"]);
  await expectNoSidewaysScroll(ben);
  await link(ben, "Ann").click();
  await ben.getByRole("img", { name: `to ${rating}` }).waitFor();
  await expectNoSidewaysScroll(ben);
  await region(ben, "Past games").getByRole("link", { name: "Ranked" }).click();
  await see(ben, "Throw 0 of");

  await link(ann, "Find another game").click();
  await eventually(() => ticketOf(ann)).toMatchObject({ mode: "ranked", seats: 2 });
  await press(ann, "Cancel");
  await ann.getByLabel("Your name").waitFor();
});

test("someone waiting alone is offered bots, in a game that is not rated", async () => {
  const page = await site.visit();
  await field(page, "Players").selectOption("3");
  await quickPlay(page, "Cat", "Ranked");
  await press(page, /^Play bots instead/);
  await atTheTable(page);
  expect(await page.locator(".player", { hasText: "medium bot" }).count()).toBe(2);
  await region(page, "Chance of winning").waitFor();

  await resign(page);
  await see(page, "Your own random seed was mixed in");
  expect(await region(page, "New ratings").count()).toBe(0);
});

test("a wait outlasts a reload and a lost connection, and ends on leaving the page", async () => {
  const { page, network } = await site.visitThroughProxy("/");
  await quickPlay(page, "Dev", "Classic");
  await page.getByRole("timer").waitFor();
  await page.reload();
  await page.getByRole("timer").waitFor();

  network.cut();
  await see(page, "You are offline");
  network.restore();
  await page.getByText("You are offline").waitFor({ state: "hidden" });
  await eventually(() => ticketOf(page)).toMatchObject({ mode: "classic" });

  await goTo(page, "Watch");
  await eventually(() => ticketOf(page)).toBeNull();
});

test("a match does not pull a tab out of its game, and its alert goes once any tab has gone to it", async () => {
  const playing = await site.visit();
  await press(playing, /^Play now/);
  await atTheTable(playing);
  const game = pathOf(playing);

  const [other, eve] = [await playing.context().newPage(), await site.visit()];
  await other.goto("/watch");
  await post(playing, "/queue", { mode: "classic", seats: 2 });
  await quickPlay(eve, "Eve", "Classic");
  await see(playing, "Quick play has found you a game");
  await other.locator(".alert", { hasText: "Quick play" }).getByRole("button", { name: "Go to it" }).click();
  await atTheTable(other, eve);
  await playing.locator(".alert").waitFor({ state: "detached" });
  expect([pathOf(playing), pathOf(other)]).toEqual([game, pathOf(eve)]);
});

test("a match waits for a slow player without a room's controls, and its rematch is open to nobody else", async () => {
  const [fay, gus] = [await site.visit(), await site.visit()];
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await gus.route("**/join", (route) => arrival.then(() => route.continue()));
  await quickPlay(fay, "Fay", "Ranked");
  await quickPlay(gus, "Gus", "Ranked");
  await see(fay, "Game found. Starting");
  expect(await fay.getByRole("main").getByRole("button").count()).toBe(0);
  arrive();

  await resign(gus);
  await press(fay, "Rematch, unrated");
  await see(fay, "Waiting for the others");
  expect(await fay.getByText(/Room code|Add a bot|Lock the room|Another player/).count()).toBe(0);
  await see(await site.visit(pathOf(fay)), "This rematch is for the players of the last game");
  await press(gus, "Join the rematch");
  await see(gus, "You have a seat");
  await startGame(fay, gus);
  await region(fay, "Chance of winning").waitFor();
  expect(await button(fay, "Pause").count()).toBe(0);
});
