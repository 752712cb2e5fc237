import { describe, expect, test } from "vitest";
import { admin } from "../support/admin";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { ENDLESS, mover } from "../support/games";
import { via } from "../support/nodes";
import { PATIENT } from "../support/quick-play";
import { OVERVIEW, roundView, standingsView, Watcher, YOU, type View } from "../support/tournament-views";
import { namesIn, openCup, startCup } from "../support/tournaments";
import { atOnce, eventually, range } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const stranger = new Client(site);

const PUSH_INTERVAL_MS = 500;
const VIEWS_PER_SOCKET = 32;
const STANDINGS = standingsView();
const FIRST_ROUND = roundView(1);
const EVERY_KIND = [OVERVIEW, YOU, STANDINGS, FIRST_ROUND];

/** Returns once the node has looked for changes to push twice, which another tournament's changes show. */
async function afterPushes(node: Client): Promise<void> {
  const other = await openCup(site, 0);
  const watcher = await Watcher.open(node, other.id, OVERVIEW);
  for (const entrants of [1, 2]) {
    await other.command("bots");
    await watcher.until(OVERVIEW, { entrants });
  }
}

describe.concurrent("a view", () => {
  test("is sent at once and after each change, and is what a GET gives, on every node", async () => {
    const cup = await openCup(site, 4, { table_size: 2 });
    const views = [...EVERY_KIND, standingsView(1, 2), roundView(1, 1, 1), roundView(2)];
    const watchers = await Promise.all(
      site.nodes.map((node) => Watcher.open(via(node, cup.people[0]!), cup.id, ...views)),
    );
    async function untilAllSee(overview: object): Promise<void> {
      for (const watcher of watchers) {
        await watcher.until(OVERVIEW, overview);
        await watcher.untilSameAsGet(...views);
      }
    }

    await untilAllSee({ status: "open", entrants: 4 });
    expect(watchers[0]!.pages(FIRST_ROUND)).toEqual([null]);
    await cup.command("start");
    await untilAllSee({ status: "running", round: 1 });
    await cup.command("pause");
    await untilAllSee({ paused: true });
    await cup.command("resume");
    await cup.decideRound(1);
    await untilAllSee({ paused: false, round: 2 });
    await cup.decideRound(2);
    await untilAllSee({ status: "finished" });

    const [watcher] = watchers;
    expect(watcher!.pages(YOU).at(-1)).toMatchObject({ rank: 1, state: "done" });
    expect(
      watcher!
        .pages(standingsView(1, 2))
        .at(-1)!
        .standings.map(({ rank }) => rank),
    ).toEqual([2, 3]);
    expect(watcher!.pages(roundView(1, 1, 1)).at(-1)).toMatchObject({ total: 2, tables: [{ number: 2 }] });
  });

  test("of a finished tournament can be watched too", async () => {
    const cup = await startCup(site, 2);
    await cup.decideRound(1);
    await cup.until({ status: "finished" });
    const watcher = await Watcher.open(stranger, cup.id, ...EVERY_KIND);
    await watcher.until(OVERVIEW, { status: "finished" });
    await watcher.untilSameAsGet(...EVERY_KIND);
  });

  test("of a round shows the tokens as they move, which changes no other view", async () => {
    const cup = await startCup(site, 2, ENDLESS);
    const [game] = await cup.sitDown(1);
    const watcher = await Watcher.open(stranger, cup.id, FIRST_ROUND, OVERVIEW, STANDINGS);
    for (const position of [1, 2]) {
      for (const seat of game!.players.keys()) {
        const turn = 2 * (position - 1) + seat;
        await Promise.all(game!.players.map(({ tab }) => tab.until((table) => table.turn === turn)));
        await mover(game!).tab.roll();
      }
      await watcher.until(FIRST_ROUND, { tables: [{ seats: [{ position }, { position }] }] });
    }
    expect(watcher.pages(OVERVIEW)).toHaveLength(1);
    expect(watcher.pages(STANDINGS)).toHaveLength(1);
  });

  test("called `you` is each entrant's own, and null for anyone else", async () => {
    const cup = await openCup(site, 2);
    const [node] = site.nodes;
    const readers = [...[...cup.people, cup.organiser].map((person) => via(node!, person)), new Client(node!)];
    const watchers = await Promise.all(readers.map((reader) => Watcher.open(reader, cup.id, YOU)));
    await cup.command("start");
    for (const watcher of watchers.slice(0, 2)) await watcher.until(YOU, { state: "playing" });
    await afterPushes(new Client(node!));

    const shownTo = (watcher: Watcher) => [...new Set(watcher.pages(YOU).map((page) => page?.user.id ?? null))];
    expect(watchers.map(shownTo)).toEqual([[cup.people[0]!.id], [cup.people[1]!.id], [null], [null]]);
  });

  test("called `you` follows someone who enters and leaves", async () => {
    const cup = await openCup(site, 0);
    const ann = await signIn(site, "Ann");
    const watcher = await Watcher.open(ann, cup.id, YOU);
    await cup.command("join", undefined, ann);
    await watcher.until(YOU, { user: ann.user });
    await cup.command("leave", undefined, ann);
    await eventually(() => expect(watcher.pages(YOU).map((page) => page !== null)).toEqual([false, true, false]));
  });

  test("shows a new name, a ban and its lifting", async () => {
    const cup = await startCup(site, 3, { table_size: 3 });
    await cup.decideRound(1);
    await cup.until({ status: "finished" });
    const watchers = await Promise.all(site.nodes.map((node) => Watcher.open(new Client(node), cup.id, ...EVERY_KIND)));
    async function untilAllSee(ranked: string[], seated = ranked): Promise<void> {
      for (const watcher of watchers) {
        await eventually(() => {
          expect(namesIn(watcher.pages(OVERVIEW).at(-1)!.podium)).toEqual(ranked);
          expect(namesIn(watcher.pages(STANDINGS).at(-1)!.standings)).toEqual(ranked);
          expect(namesIn(watcher.pages(FIRST_ROUND).at(-1)!.tables[0]!.seats).sort()).toEqual(seated);
        });
      }
    }

    await cup.people[0]!.post("/account/name", { name: "Ann" });
    await untilAllSee(["Ann", "P1", "P2"]);
    await admin(site, "ban", cup.people[1]!.id);
    await untilAllSee(["Ann", "P2"], ["Ann", "P2", "Removed player"]);
    await admin(site, "unban", cup.people[1]!.id);
    await untilAllSee(["Ann", "P1", "P2"]);
  });

  test("names no game before it exists", async () => {
    const cup = await openCup(site, 32, { table_size: 2 });
    const views = [YOU, STANDINGS, FIRST_ROUND];
    const checks = new Map<string, Promise<number>>();
    const watchers = await Promise.all(
      site.nodes.map((node) => Watcher.open(via(node, cup.people[0]!), cup.id, ...views)),
    );
    function checkGamesIn(text: string): void {
      for (const [, game] of text.matchAll(/"game":"(\w+)"/g)) {
        if (checks.has(game!)) continue;
        const status = stranger.call("GET", `/games/${game}`).then(({ status }) => status);
        checks.set(game!, status);
      }
    }
    for (const { socket } of watchers) socket.onMessage((message) => checkGamesIn(JSON.stringify(message)));

    // Asking without a pause meets the moment between the pairing and the making of the games.
    const starting = cup.command("start");
    while (checks.size === 0) {
      checkGamesIn((await stranger.call("GET", `${cup.path}/rounds/1`)).text);
      for (const watcher of watchers) await watcher.watch(FIRST_ROUND);
    }
    await starting;
    for (const watcher of watchers) await watcher.until(FIRST_ROUND, { total: 16 });
    expect(await Promise.all(checks.values())).toEqual(Array(16).fill(200));
  });
});

describe.concurrent("pushing", () => {
  test("gathers changes that come quickly, and ends on the last", async () => {
    const cup = await openCup(site, 0);
    const watcher = await Watcher.open(stranger, cup.id, OVERVIEW);
    const people = await atOnce(60, (index) => signIn(site, `P${index}`));
    for (const person of people) await cup.command("join?brief=1", undefined, person);
    await watcher.until(OVERVIEW, { entrants: people.length });

    // By the server's clock, so that a slow machine only allows more. A push that is late may come close to the next.
    const times = watcher.messages(OVERVIEW).map(({ time }) => time);
    const pushes = times.length - 1;
    expect(pushes).toBeLessThanOrEqual(2 + (times.at(-1)! - times[0]!) / PUSH_INTERVAL_MS);
  });

  test("sends nothing while nothing changes, and reading changes nothing", async () => {
    const cup = await startCup(site, 4, { table_size: 2 });
    const { tables } = await cup.round(1);
    const versions = () => Promise.all(tables.map(async ({ game }) => (await stranger.snapshot(game)).version));
    const [{ revision }, versionsBefore] = [await cup.read(), await versions()];
    const node = via(site.nodes[0]!, cup.people[0]!);
    const watcher = await Watcher.open(node, cup.id, ...EVERY_KIND);

    const parts = ["", "?brief=1", "/standings", "/rounds/1", "/rounds/2", "/results.csv"];
    for (const part of parts) await node.call("GET", `${cup.path}${part}`);
    await afterPushes(node);
    expect(await watcher.socket.received("tournament")).toHaveLength(EVERY_KIND.length);
    expect(await cup.read()).toMatchObject({ revision });
    expect(await versions()).toEqual(versionsBefore);
  });

  test("stops for a view that is unwatched, and is not doubled by watching twice", async () => {
    const cup = await openCup(site, 1);
    const node = new Client(site.nodes[0]!);
    const watcher = await Watcher.open(node, cup.id, OVERVIEW, STANDINGS, STANDINGS);
    await watcher.unwatch(OVERVIEW);
    await watcher.unwatch(OVERVIEW);
    await watcher.unwatch(standingsView(0, 1));
    await cup.command("bots");
    await watcher.until(STANDINGS, { total: 2 });
    await afterPushes(node);

    expect(watcher.pages(OVERVIEW)).toHaveLength(1);
    expect(watcher.pages(STANDINGS).map(({ total }) => total)).toEqual([1, 1, 2]);
    expect(await watcher.socket.received("error")).toEqual([]);
    await watcher.watch(OVERVIEW);
    await watcher.until(OVERVIEW, { entrants: 2 });
  });
});

describe.concurrent("watch_tournament is refused", () => {
  const refusalOf = ({ socket, tournament }: Watcher, keys: object) =>
    socket.ask({ type: "watch_tournament", tournament, ...keys }, ({ type }) => type !== "heartbeat");

  test("beyond a socket's limit, in which its games do not count", async () => {
    const cup = await startCup(site, 2);
    const views: View[] = range(VIEWS_PER_SOCKET).map((from) => standingsView(from, 1));
    const watcher = await Watcher.open(stranger, cup.id, ...views);
    expect(await refusalOf(watcher, OVERVIEW)).toMatchObject({ code: "too_many_rooms", tournament: cup.id });

    await watcher.watch(views[0]!);
    await watcher.socket.ask({ type: "watch", game: (await cup.round(1)).tables[0]!.game }, { type: "snapshot" });
    await watcher.unwatch(views[0]!);
    await watcher.watch(OVERVIEW);
  });

  test("for a view that is malformed, naming the key at fault", async () => {
    const cup = await openCup(site, 0);
    const watcher = await Watcher.open(stranger, cup.id);
    const faults: [string, object][] = [
      ["view", {}],
      ["view", { view: "bracket" }],
      ["from", { view: "standings", count: 1 }],
      ["count", { view: "standings", from: 0 }],
      ["from", standingsView(-1)],
      ["from", standingsView(4097)],
      ["from", standingsView(0.5)],
      ["count", standingsView(0, 0)],
      ["count", standingsView(0, 257)],
      ["round", { ...FIRST_ROUND, round: undefined }],
      ["round", { ...FIRST_ROUND, round: "1" }],
      ["round", roundView(0)],
    ];
    for (const [key, view] of faults) {
      const refusal = { type: "error", code: "bad_request", tournament: cup.id, message: expect.stringContaining(key) };
      expect(await refusalOf(watcher, view), JSON.stringify(view)).toMatchObject(refusal);
    }
    expect(await refusalOf(watcher, { ...OVERVIEW, tournament: 7 })).toMatchObject({ code: "bad_request" });

    await watcher.watch(standingsView(4096, 256));
    await watcher.until(standingsView(4096, 256), { total: 0, standings: [] });
  });

  test("for an id that is no tournament's, which takes up none of the limit", async () => {
    const cup = await startCup(site, 2);
    const { game } = (await cup.round(1)).tables[0]!;
    const watcher = await Watcher.open(stranger, cup.id);
    const unknown = range(VIEWS_PER_SOCKET).map((number) => String(number).padStart(32, "0"));
    for (const tournament of [...unknown, game, `#${cup.id}`, ""]) {
      expect(await refusalOf(watcher, { ...OVERVIEW, tournament })).toMatchObject({ code: "not_found", tournament });
    }
    await watcher.watch(OVERVIEW);
  });
});
