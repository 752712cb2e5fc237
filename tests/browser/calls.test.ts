import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { alwaysThrow, postFrom } from "../support/table";
import { button, countNotes, eventually, LONG_BOARD, pathOf, player, press, roll, rollButton, see } from "./actions";
import { field, goTo, link } from "./lobby-actions";
import { useSite } from "./site";

const site = useSite(["--stand-in-ms", "300"]);

const TABLE_READY = "Your table in the tournament is ready.";
const GAME = { board: LONG_BOARD, rules: alwaysThrow(1) };

const atOwnTable = (page: Page) => player(page, "Ann").getByText("you").waitFor();
const alerts = (page: Page) => page.locator(".alert");

/** A page that only calls the API, so that the client does nothing in its name. */
async function organiser(): Promise<Page> {
  const page = await site.visit("/version.json");
  await postFrom(page, "/guests", { name: "Teacher" });
  return page;
}

/** Enters the page's visitor, as Ann, in a knockout of two tables that has not started. */
async function enterCup(ann: Page) {
  const teacher = await organiser();
  const { id } = await postFrom(teacher, "/tournaments", { ...GAME, name: "Cup", table_size: 2, turn_seconds: 0 });
  await postFrom(teacher, `/tournaments/${id}/bots`, { count: 3 });
  await postFrom(ann, "/guests", { name: "Ann" });
  await postFrom(ann, `/tournaments/${id}/join`);
  const tablesExist = () =>
    teacher.evaluate(async (cup) => {
      const { standings } = await (await fetch(`/api/v1/tournaments/${cup}/standings`)).json();
      return (standings as { game: string | null }[]).every(({ game }) => game);
    }, id);
  return {
    id,
    path: `/t/${id}`,
    tablesExist,
    command: (name: string) => postFrom(teacher, `/tournaments/${id}/${name}`),
  };
}

/** Opens a page, and waits until its socket has been answered. */
async function openConnected(page: Page, path: string): Promise<void> {
  const opening = page.waitForEvent("websocket");
  await page.goto(path);
  const socket = await opening;
  let answered = false;
  socket.on("framereceived", () => (answered = true));
  // That event has the page send a ping.
  await eventually(() => page.evaluate(() => dispatchEvent(new Event("online"))).then(() => answered)).toBe(true);
}

test("a player who looks at the bracket or another table in a pause is taken back, and can step away", async () => {
  const ann = await site.visit("/version.json");
  const cup = await enterCup(ann);
  await ann.goto(cup.path);
  await see(ann, "You’re in!");
  await cup.command("start");
  await atOwnTable(ann);
  const table = pathOf(ann);

  for (const wanders of [false, true]) {
    await cup.command("pause");
    await ann.locator(".turn-card").getByText("Paused by the organiser").waitFor();
    await link(ann, "Cup").click();
    await ann.locator(".bracket").waitFor();
    if (wanders) {
      await ann.locator(`.match-heading:not([href="${table}"])`).click();
      await see(ann, "You are watching");
    }
    await cup.command("resume");
    await eventually(async () => pathOf(ann)).toBe(table);
    await rollButton(ann).waitFor();
  }

  await ann.goBack();
  await see(ann, "Your table is playing");
  await Promise.all([ann.waitForResponse(/me\/agenda/), ann.reload()]);
  await ann.locator(".bracket").waitFor();
  expect([pathOf(ann), await alerts(ann).count()]).toEqual([cup.path, 0]);
});

test("a player is taken back after a pause even if word of the resumption is lost", async () => {
  const ann = await site.visit("/version.json");
  let [sockets, losing] = [0, false];
  await ann.routeWebSocket(/socket/, (socket) => {
    sockets++;
    socket.connectToServer().onMessage((text) => (losing && text.includes("agenda")) || socket.send(text));
  });
  await ann.clock.install();
  const cup = await enterCup(ann);
  await ann.goto(cup.path);
  await cup.command("start");
  await atOwnTable(ann);
  const table = pathOf(ann);
  const knowsOfPause = ann.waitForResponse(
    async (reply) => reply.url().endsWith("/agenda") && (await reply.text()).includes('"paused":true'),
  );
  await cup.command("pause");
  await knowsOfPause;
  await link(ann, "Cup").click();
  await ann.locator(".bracket").waitFor();

  losing = true;
  await cup.command("resume");
  await ann.clock.fastForward(15_000);
  await eventually(async () => pathOf(ann)).toBe(table);
  expect(sockets).toBe(1);
});

test.each(["the home page", "a replay"])(
  "a player on %s whose socket is down at the start is called",
  async (where) => {
    const { page: ann, network } = await site.visitThroughProxy("/version.json");
    const cup = await enterCup(ann);
    const { id } = await postFrom(ann, "/games", { ...GAME, seats: 2 });
    await postFrom(ann, `/games/${id}/seats`, { bot: "easy" });
    await postFrom(ann, `/games/${id}/start`);
    await postFrom(ann, `/games/${id}/resign`, { seat: 0 });
    await openConnected(ann, where === "a replay" ? `/replay/${id}` : "/");
    await see(ann, where === "a replay" ? "Throw 0 of" : "Quick play online");

    network.cut();
    await cup.command("start");
    await eventually(cup.tablesExist).toBe(true);
    network.restore();
    await ann.locator(".cup-banner").waitFor();
    await atOwnTable(ann);
  },
);

test("an entrant with the projector view open is alerted there, until they go", async () => {
  const ann = await site.visit("/version.json");
  const cup = await enterCup(ann);
  const notes = await countNotes(ann);
  await ann.goto(`${cup.path}/screen`);
  // A browser makes no sound on a page that nobody has touched.
  await ann.locator(".projector-entry").click();
  await cup.command("start");
  await see(ann, TABLE_READY);
  await eventually(() => ann.title()).toContain(TABLE_READY);
  await eventually(notes).toBeGreaterThan(0);

  await ann.reload();
  await ann.locator(".projector .bracket").waitFor();
  await press(ann, "Go to it");
  await atOwnTable(ann);
  expect(await alerts(ann).count()).toBe(0);
});

test("a double tap on an alert does not press the link that lay beneath it", async () => {
  const ann = await site.visit("/version.json", { viewport: { width: 1440, height: 900 } });
  const cup = await enterCup(ann);
  await ann.goto("/account");
  await field(ann, "User name").fill("Annabel");
  await cup.command("start");
  await button(ann, "Go to it").dblclick({ delay: 50 });
  expect(pathOf(ann)).toMatch(/^\/g\//);
  await atOwnTable(ann);
});

test("a projector's alert goes when the player turns to the tab that shows their table", async () => {
  const ann = await site.visit("/version.json");
  const cup = await enterCup(ann);
  const setHidden = (hidden: boolean) =>
    ann.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  async function openProjector(): Promise<Page> {
    const projector = await ann.context().newPage();
    await projector.goto(`${cup.path}/screen`);
    return projector;
  }

  await ann.goto(cup.path);
  await setHidden(true);
  const openedBefore = await openProjector();
  await cup.command("start");
  await atOwnTable(ann);
  await see(openedBefore, TABLE_READY);
  await setHidden(false);
  await alerts(openedBefore).waitFor({ state: "detached" });

  const openedAfter = await openProjector();
  await see(openedAfter, TABLE_READY);
  await ann.evaluate(() => dispatchEvent(new Event("focus")));
  await alerts(openedAfter).waitFor({ state: "detached" });
});

test("a form that is being filled in is not left, and its alert goes when the table no longer waits", async () => {
  const ann = await site.visit("/version.json");
  const cup = await enterCup(ann);
  await ann.goto("/account");
  await field(ann, "User name").fill("Annabel");
  await cup.command("start");
  await see(ann, TABLE_READY);
  await cup.command("cancel");
  await alerts(ann).waitFor({ state: "detached" });
  expect(await field(ann, "User name").inputValue()).toBe("Annabel");
});

test("a player who leaves a private game's page is seen to be away, and is taken back when the host resumes", async () => {
  const [host, ann] = [await organiser(), await site.visit("/version.json")];
  const { id } = await postFrom(host, "/games", { ...GAME, seats: 2, turn_seconds: 60 });
  await postFrom(ann, "/guests", { name: "Ann" });
  await postFrom(ann, `/games/${id}/join`);
  await Promise.all([host, ann].map((page) => page.goto(`/g/${id}`)));
  await press(host, "Start the game");
  await atOwnTable(ann);

  await goTo(ann, "Leaderboard");
  await player(host, "Ann").getByText("stand-in playing").waitFor();
  await press(host, "Pause");
  await press(host, "Resume");
  await atOwnTable(ann);
  await player(host, "Ann").getByText("stand-in playing").waitFor({ state: "hidden" });
});

test("a tab holds one socket from the bracket to its table, and neither page polls", async () => {
  const ann = await site.visit("/version.json");
  const cup = await enterCup(ann);
  const [sockets, reads]: [string[], string[]] = [[], []];
  ann.on("websocket", (socket) => sockets.push(socket.url()));
  ann.on("request", (request) => request.url().includes("/api/") && reads.push(request.url()));
  await ann.clock.install();
  await ann.goto(cup.path);
  await see(ann, "You’re in!");
  await cup.command("start");

  /** Each step is too short for the socket to be given up as silent, and ends with news from it. */
  async function readsOverFifteenSeconds(news: () => Promise<unknown>): Promise<string[]> {
    await news();
    await news();
    reads.length = 0;
    for (let step = 0; step < 6; step++) {
      await ann.clock.fastForward(2500);
      await news();
    }
    return reads;
  }

  expect(await readsOverFifteenSeconds(() => roll(ann))).toEqual([]);
  await cup.command("pause");
  await link(ann, "Cup").click();
  await ann.locator(".bracket").waitFor();
  await postFrom(ann, `/tournaments/${cup.id}/leave`);
  await cup.command("resume");
  await see(ann, "You have withdrawn");

  async function botsMove() {
    const before = await ann.locator(".bracket").innerText();
    await eventually(() => ann.locator(".bracket").innerText()).not.toBe(before);
  }
  expect(await readsOverFifteenSeconds(botsMove)).toEqual([]);
  expect(sockets).toHaveLength(1);
});
