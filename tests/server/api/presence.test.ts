import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import {
  always,
  BRISK,
  ENDLESS,
  fillRoom,
  keepRolling,
  mover,
  play,
  reconnect,
  startGame,
  verifiedRecord,
  waiter,
} from "../support/games";
import type { Table } from "../support/protocol";
import { eventually } from "../support/waiting";

const STAND_IN_MS = 300;
const site = sharedDeployment([...BRISK, "--stand-in-ms", String(STAND_IN_MS)]);
const CLOCKED = { ...ENDLESS, turn_seconds: 600 };
const presence = ({ seats }: Table) => seats.map((seat) => seat.present).join();

describe.concurrent("a stand-in", () => {
  test("plays for an absent player, with no misses, until they watch again", async () => {
    const game = await startGame(site, CLOCKED);
    const { ann, ben } = game;
    await ben.tab.socket.drop();
    const left = await ann.tab.next({ type: "presence", user: ben.user.id, present: false });
    const seated = await ann.tab.next({ type: "stand_in", seat: 1 });
    expect(seated.at).toBeGreaterThanOrEqual(left.at! + STAND_IN_MS);
    expect(seated.table!.seats[1]).toMatchObject({ control: "stand_in", forfeits_at: left.at! + 300_000 });

    await keepRolling(ann, ({ seats }) => seats[1]!.position >= 4);
    for (const move of ann.tab.moves.filter(({ seat }) => seat === 1)) {
      expect(move).toMatchObject({ by: "stand_in", request_id: null, misses: 0 });
    }

    await reconnect(ben);
    expect(ben.tab.table.seats[1]).toMatchObject({ control: "human", present: true, forfeits_at: null });
    await play(game, ben.tab.table.turn + 2);
    expect(ben.tab.moves.map(({ by }) => by)).toEqual(["player", "player"]);
    await ann.post(`${game.path}/resign`);
    await verifiedRecord(game);
  });

  test("carries on the streak of the last person, who left in the middle of it", async () => {
    const setup = { board: { size: 30 }, rules: { dice: always(6), max_streak: 0 }, turn_seconds: 600 };
    const game = await startGame(site, setup);
    const [leaver, other] = [mover(game), waiter(game)];
    const { seat } = await leaver.tab.roll();
    const spectator = await new Client(site).watch(game.id);
    await other.tab.socket.drop();
    await leaver.tab.socket.drop();
    expect((await spectator.untilEnded()).seats[seat]).toMatchObject({ position: 30, rank: 1 });
  });

  test("takes every seat of a device", async () => {
    const { ann, ben } = await startGame(site, { ...CLOCKED, extraSeats: 1 });
    await ann.tab.socket.close();
    await ben.tab.until(({ seats }) => seats.map((seat) => seat.control).join() === "stand_in,human,stand_in");
    await reconnect(ann);
    expect(ann.tab.table.seats.map((seat) => seat.control)).toEqual(["human", "human", "human"]);
  });
});

describe.concurrent("presence", () => {
  test("survives a reload: same seat, whole state", async () => {
    const game = await play(await startGame(site, ENDLESS), 5);
    const { ann, ben } = game;
    const { seats, turn, next_seat } = ben.tab.table;
    await ben.tab.socket.drop();
    await ann.tab.next({ type: "presence", present: false });
    await ben.post(`${game.path}/join`);
    await reconnect(ben);
    expect(ben.tab.table).toMatchObject({ seats, turn, next_seat, board: { size: 10_000 } });
  });

  test("lasts until a player's last tab leaves the game, whatever else they have open", async () => {
    const { id, ann, ben } = await startGame(site, ENDLESS);
    const [secondTab, lobby] = [await ben.watch(id), await ben.watch((await ben.post("/games")).id)];
    await ben.tab.socket.close();
    await secondTab.socket.flush();
    expect(presence(await ann.snapshot(id))).toBe("true,true");

    await secondTab.socket.ask({ type: "unwatch", game: id }, { type: "unwatched" });
    await ann.tab.until((table) => presence(table) === "true,false");
    expect(ann.tab.events.filter(({ present }) => present === false)).toHaveLength(1);
    expect(lobby.socket.isOpen).toBe(true);
  });

  test("is agreed by four players who connect in the same instant", async () => {
    const { id, players } = await fillRoom(site, { names: ["Ann", "Ben", "Cy", "Di"] });
    const spectator = await new Client(site).watch(id);
    await Promise.all(players.map(({ tab }) => tab.socket.drop()));
    await spectator.until((table) => presence(table) === "false,false,false,false");
    await reconnect(...players);
    for (const tab of [spectator, ...players.map((player) => player.tab)]) {
      await tab.until((table) => presence(table) === "true,true,true,true");
    }
  });

  test.each([
    ["the same order", [1, 2]],
    ["the other order", [2, 1]],
  ])("is agreed when two drop and return in %s", async (_, order) => {
    const { id, players, ann } = await startGame(site, { ...ENDLESS, names: ["Ann", "Ben", "Cy"] });
    await players[1]!.tab.socket.drop();
    await players[2]!.tab.socket.drop();
    await ann.tab.until((table) => presence(table) === "true,false,false");
    for (const seat of order) await reconnect(players[seat]!);

    const { version, seats } = await ann.snapshot(id);
    expect(seats.every((seat) => seat.present)).toBe(true);
    for (const { tab } of players) expect((await tab.until((table) => table.version >= version)).seats).toEqual(seats);
  });

  test("is not left behind by a socket that drops as it asks to watch", async () => {
    const { id, path, ann } = await fillRoom(site, { names: ["Ann"] });
    const ben = await signIn(site, "Ben");
    await ben.post(`${path}/join`);
    for (let attempt = 0; attempt < 10; ++attempt) {
      const socket = await ben.connect();
      socket.send({ type: "watch", game: id });
      await socket.drop();
    }
    await ann.tab.next({ type: "presence", user: ben.user.id, present: true });
    await eventually(async () => expect(presence(await ann.snapshot(id))).toBe("true,false"));
  });

  test("returns with the right token after a wrong one has been tried", async () => {
    const { id, ann, ben } = await startGame(site, CLOCKED);
    await ben.tab.socket.drop();
    await ann.tab.next({ type: "stand_in" });
    const impostor = new Client(site, { Authorization: `Bearer ${"f".repeat(64)}` });
    await expect(impostor.connect()).rejects.toMatchObject({ status: 401, code: "unauthorized" });
    expect((await ann.snapshot(id)).seats[1]!.control).toBe("stand_in");
    expect((await ben.watch(id)).table.seats[1]!.control).toBe("human");
  });
});
