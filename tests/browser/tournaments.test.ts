import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import {
  eventually,
  expectNoSidewaysScroll,
  fillRoomForm,
  LONG_BOARD,
  pathOf,
  plain,
  playToTheEnd,
  press,
  see,
} from "./actions";
import { useSite } from "./site";

const site = useSite();

/** No throw wins at once, so both players get a turn. */
const TINY_BOARD = { size: 10, columns: 5 };

const follow = (page: Page, name: string | RegExp) => page.getByRole("link", { name }).first().click();
const atTable = (page: Page) => page.locator(".turn-card").waitFor();
const namesListed = (page: Page) => page.locator(".cup-standings .name").allTextContents();

async function organise(board: object, choices: Record<string, string>, format = "Knockout"): Promise<Page> {
  const page = await site.visit("/tournaments");
  await follow(page, "Organise a tournament");
  await page.getByLabel("Name of the tournament").fill("Class <b>4B</b>");
  await page.getByRole("radio", { name: format }).check();
  await press(page, "Board, rules and clocks");
  await fillRoomForm(page, "Teacher", board, choices);
  await press(page, "Create the tournament");
  await see(page, "Open for entries");
  return page;
}

async function enter(page: Page, name: string): Promise<Page> {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Enter the tournament");
  await see(page, "You’re in!");
  return page;
}

async function start(organiser: Page, entrants: number): Promise<void> {
  await eventually(() => namesListed(organiser)).toHaveLength(entrants);
  await press(organiser, "Start now");
  await press(organiser, "Yes, start");
}

test("a class plays a knockout to its podium, led from table to table", async () => {
  const teacher = await organise(TINY_BOARD, { "Players at a table": "2", "Break between rounds": "5 seconds" });
  const path = pathOf(teacher);
  const code = await teacher.locator(".room-code strong").innerText();
  const pages = {
    Ann: await enter(await site.visit(path, PHONE), "Ann"),
    Ben: await enter(await site.visit(`/t/${code.toLowerCase()}`), "Ben"),
    Cy: await enter(await site.visit(path), "Cy"),
  };
  const pageOf = (name: string) => pages[name as keyof typeof pages];
  await start(teacher, 3);

  const resting = await teacher.locator(".match-bye .name").innerText();
  const players = Object.values(pages).filter((page) => page !== pageOf(resting));
  await see(pageOf(resting), "You have a bye");
  await follow(pageOf(resting), /^Table 1/);
  await Promise.all(Object.values(pages).map(atTable));
  await playToTheEnd(...players);

  const winner = await teacher.locator(".match:not(.match-bye) .match-won .name").innerText();
  const loser = players.find((page) => page !== pageOf(winner))!;
  await see(loser, "You’re out this time");
  const finalists = [pageOf(winner), pageOf(resting)];
  await Promise.all(finalists.map((page) => page.locator(".cup-banner").getByText("Final").waitFor()));
  await eventually(() => teacher.locator(".bracket-lines path").count()).toBe(2);
  await playToTheEnd(...finalists);

  const champion = ((await site.record(finalists[0]!)).turns.at(-1)?.seat ?? -1) + 1;
  const name = await teacher.locator(`[data-current] .match li:nth-child(${champion}) .name`).innerText();
  await follow(pageOf(name), "See the podium");
  await see(pageOf(name), "You are the champion!");
  await eventually(async () => plain(await teacher.locator(".podium h2").innerText())).toBe(
    `${name} wins the tournament!`,
  );
  expect(await teacher.locator("h1").innerText()).toBe("Class <b>4B</b>");

  await pages.Ann.goto(path);
  await pages.Ann.locator(".bracket").waitFor();
  await expectNoSidewaysScroll(pages.Ann);
  const [download] = await Promise.all([teacher.waitForEvent("download"), follow(teacher, "Download the results")]);
  expect((await readFile(await download.path(), "utf8")).split("\n")[1]).toContain(name);
  await follow(teacher, "Show on a big screen");
  await teacher.locator(".projector .podium").waitFor();
});

test("a player whose call is lost still reaches the table, and can step back from it", async () => {
  const teacher = await organise(LONG_BOARD, {}, "Swiss");
  const ann = await site.visit("/");
  await ann.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((message) => {
      if (!["matched", "agenda"].includes(JSON.parse(String(message)).type)) socket.send(message);
    });
  });
  await ann.goto(pathOf(teacher));
  await enter(ann, "Ann");
  await press(teacher, "Add a bot");
  await start(teacher, 2);
  await atTable(ann);
  await see(ann, /1[45]:\d\d left/);

  await ann.goBack();
  await see(ann, "Your table is playing");
  await ann.reload();
  await press(ann, "Withdraw");
  await press(ann, "Yes, withdraw");
  await see(ann, "You have withdrawn");
  expect(pathOf(ann)).toBe(pathOf(teacher));
});

test("the organiser removes, pauses and cancels, and is asked first where there is no way back", async () => {
  const teacher = await organise(LONG_BOARD, {});
  const ann = await enter(await site.visit(pathOf(teacher)), "Ann");
  await enter(await site.visit(pathOf(teacher)), "Pest");
  await press(teacher, "Enter the tournament");

  await press(teacher, /^Remove .Pest.$/);
  await press(teacher, "Go back");
  await eventually(() => namesListed(teacher)).toEqual(["Ann", "Pest", "Teacher"]);
  await press(teacher, /^Remove .Pest.$/);
  await press(teacher, "Yes, remove");
  await eventually(() => namesListed(ann)).toEqual(["Ann", "Teacher"]);
  expect(await ann.getByRole("button", { name: /Remove|Start|Cancel/ }).count()).toBe(0);

  await start(teacher, 2);
  await Promise.all([teacher, ann].map(atTable));
  await follow(teacher, "Class <b>4B</b>");
  await press(teacher, "Pause every table");
  await ann.locator(".turn-card", { hasText: /paused/i }).waitFor();
  await teacher.locator(".match", { hasText: "Paused" }).waitFor();
  await press(teacher, "Resume play");
  await ann.locator(".turn-card", { hasText: /paused/i }).waitFor({ state: "hidden" });
  // The organiser plays too, and so is taken back to the table.
  await atTable(teacher);
  await teacher.goBack();

  await press(teacher, "Cancel the tournament");
  await press(teacher, "Yes, cancel it");
  await see(teacher, "The organiser called it off.");
  await ann.locator(".cup-banner").getByText("The tournament was cancelled").waitFor();
});
