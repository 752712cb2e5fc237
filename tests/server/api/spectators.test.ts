import { expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, play, rollInBulk, SHORT, startGame } from "../support/games";
import { Tab } from "../support/tab";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);
const SOLO = { ...ENDLESS, names: ["Ann"], extraSeats: 1 };

test("anyone with the link sees what the players see, and changes nothing by it", async () => {
  const game = await startGame(site, SHORT);
  const { version } = game.ann.tab.table;
  const spectators = [await stranger.watch(game.id), await (await signIn(site, "Sam")).watch(game.id)];
  expect(spectators[0]!.socket.messages[0]).toMatchObject({ type: "snapshot", version, epoch: expect.any(String) });
  expect((await stranger.snapshot(game.id)).version).toBe(version);

  await play(game);
  for (const spectator of spectators) {
    await spectator.untilEnded();
    expect(spectator.events).toEqual(game.ann.tab.events.filter((event) => event.version! > version));
  }
});

test("those who arrive in the thick of play miss nothing after their snapshots", async () => {
  const { id, ann } = await startGame(site, SOLO);
  const spectators: Tab[] = [];
  while (spectators.length < 8) {
    const [spectator] = await Promise.all([stranger.watch(id), rollInBulk(ann.tab, 30)]);
    spectators.push(spectator);
  }
  for (const spectator of spectators) {
    const { seats } = await spectator.until(({ version }) => version === ann.tab.table.version);
    expect(seats).toEqual(ann.tab.table.seats);
  }
});

test("one socket can follow several games, and stop following one", async () => {
  const [first, second] = await Promise.all([startGame(site, SOLO), startGame(site, SOLO)]);
  const socket = await stranger.connect();
  const [dropped, kept] = [await Tab.open(socket, first.id), await Tab.open(socket, second.id)];
  await first.ann.tab.roll();
  await dropped.until(({ turn }) => turn === 1);

  await socket.ask({ type: "unwatch", game: first.id }, { type: "unwatched", game: first.id });
  await first.ann.tab.roll();
  await second.ann.tab.roll();
  await kept.until(({ turn }) => turn === 1);
  expect(dropped.moves).toHaveLength(1);
});

test("watching again, even with keys that the server does not know, catches up and does not double the events", async () => {
  const { id, ann } = await startGame(site, SOLO);
  const spectator = await stranger.watch(id);
  const { version } = spectator.table;
  const again = { type: "watch", game: id, unknown: true };
  expect(await spectator.socket.ask(again, { type: "snapshot" })).toMatchObject({ version });

  await rollInBulk(ann.tab, 2);
  await spectator.until(({ turn }) => turn === 2);
  expect(spectator.socket.messages.filter(({ type }) => type === "moved")).toHaveLength(2);
});

test("a ping is answered with each followed game's version", async () => {
  const { id, ann } = await startGame(site, SOLO);
  const ping = [{ type: "ping" }, { type: "heartbeat" }] as const;
  expect(await (await stranger.connect()).ask(...ping)).toEqual({ type: "heartbeat", time: expect.any(Number) });
  expect(await ann.tab.socket.ask(...ping)).toMatchObject({ game: id, version: ann.tab.table.version });
});
