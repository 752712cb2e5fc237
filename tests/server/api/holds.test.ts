import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, fillRoom, keepRolling, reconnect, startGame, verifiedRecord } from "../support/games";

const HOLD_MS = 2000;
const site = sharedDeployment([...BRISK, "--stand-in-ms", "100", "--hold-seconds", String(HOLD_MS / 1000)]);
const CLOCKED = { ...ENDLESS, turn_seconds: 600 };
const outlastTheHold = () => sleep(HOLD_MS + 700);

describe.concurrent("when the hold runs out", () => {
  test("the absent player forfeits, whatever wrong tokens were tried, and the last one left wins", async () => {
    const game = await startGame(site, CLOCKED);
    const { ann, ben } = game;
    await ben.tab.socket.drop();
    const left = await ann.tab.next({ type: "presence", present: false });
    await expect(new Client(site, { Authorization: "Bearer wrong" }).connect()).rejects.toMatchObject({ status: 401 });

    const departed = await ann.tab.next({ type: "departed", seat: 1, reason: "absent" });
    expect(departed.at).toBeGreaterThanOrEqual(left.at! + HOLD_MS);
    expect(await ann.tab.next({ type: "ended" })).toMatchObject({ reason: "completed", ranks: [1, 2] });
    await verifiedRecord(game);
  });

  test("the others play on under a new host, and a late return does not undo it", async () => {
    const game = await startGame(site, { ...CLOCKED, names: ["Ann", "Ben", "Cy"] });
    const { ann, ben, players } = game;
    await ann.tab.socket.drop();
    await ben.tab.next({ type: "departed", seat: 0 });
    await ben.tab.next({ type: "host_changed", user: ben.user.id });
    expect(await ann.unfinishedGames()).toEqual([]);

    await reconnect(ann);
    const { turn, seats } = ann.tab.table;
    expect(seats[0]!.control).toBe("forfeited");
    await Promise.all(players.map((player) => keepRolling(player, (table) => table.turn >= turn + 4)));
    expect(ann.tab.moves.map(({ seat }) => seat).sort()).toEqual([1, 1, 2, 2]);
  });

  test("a game with only bots left ends", async () => {
    const game = await startGame(site, { ...CLOCKED, names: ["Ann"], bots: 2 });
    const spectator = await new Client(site).watch(game.id);
    await game.ann.tab.socket.drop();
    const table = await spectator.untilEnded();
    expect(table.end_reason).toBe("abandoned");
    expect(table.seats[0]!.rank).toBe(3);
    await verifiedRecord(game);
  });

  test("someone who joined and never came loses the seat", async () => {
    const { path, ann } = await fillRoom(site, { names: ["Ann"] });
    const ghost = await signIn(site, "Ghost");
    await ghost.post(`${path}/join`);
    expect((await ann.tab.next({ type: "unseated" })).table!.seats).toMatchObject([{ name: "Ann" }]);
    expect(await ghost.unfinishedGames()).toEqual([]);
  });

  test("a host who left before the start is replaced", async () => {
    const { path, ann, ben } = await fillRoom(site, ENDLESS);
    await ann.tab.socket.drop();
    await ben.tab.next({ type: "host_changed", user: ben.user.id });
    await ben.post(`${path}/seats`, { bot: "easy" });
    expect((await ben.post(`${path}/start`)).status).toBe("playing");
  });

  test("a host who is alone, and off sending the link, still has the room", async () => {
    const { ann } = await fillRoom(site, { names: ["Ann"] });
    await ann.tab.socket.drop();
    await outlastTheHold();
    await reconnect(ann);
    expect(ann.tab.table).toMatchObject({ status: "waiting", host: ann.user.id, seats: [{ present: true }] });
  });

  test("nobody forfeits in a pause", async () => {
    const { id, path, ann, ben } = await startGame(site, CLOCKED);
    await ann.post(`${path}/pause`);
    await ben.tab.socket.drop();
    await ann.tab.next({ type: "presence", present: false });
    await outlastTheHold();
    expect((await ann.snapshot(id)).seats[1]).toMatchObject({ control: "human", forfeits_at: null });
  });
});

describe.concurrent("in a room with no clock", () => {
  test("nobody forfeits, and the host can hand an absent seat to a bot", async () => {
    const { id, path, ann, ben } = await startGame(site, ENDLESS);
    const handOver = (seat: number) => ann.refusal("POST", `${path}/stand-in`, { seat });
    expect(await handOver(1)).toMatchObject({ status: 409, code: "not_absent" });
    expect(await handOver(5)).toMatchObject({ status: 404, code: "not_found" });

    await ben.tab.socket.drop();
    await ann.tab.next({ type: "presence", present: false });
    await outlastTheHold();
    expect((await ann.snapshot(id)).seats[1]).toMatchObject({ control: "human", present: false, forfeits_at: null });

    expect(await ben.refusal("POST", `${path}/stand-in`, { seat: 1 })).toMatchObject({ code: "not_host" });
    await ann.post(`${path}/stand-in`, { seat: 1 });
    await keepRolling(ann, ({ seats }) => seats[1]!.position >= 2);
    await reconnect(ben);
    expect(ben.tab.table.seats[1]!.control).toBe("human");
  });

  test("an absent host's powers pass on, so the game cannot hang", async () => {
    const { path, ann, ben } = await startGame(site, ENDLESS);
    await ann.tab.socket.drop();
    await ben.tab.next({ type: "host_changed", user: ben.user.id });
    expect((await ben.post(`${path}/stand-in`, { seat: 0 })).seats[0]!.control).toBe("stand_in");
  });
});
