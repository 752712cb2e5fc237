import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { Client } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { NO_STAND_INS, ENDLESS, fillRoom, isTurnOf, mover, start, startGame, verifiedRecord } from "../support/games";
import type { Moved } from "../support/protocol";

const site = sharedDeployment(NO_STAND_INS);
const AGAINST_A_BOT = { ...ENDLESS, names: ["Ann"], bots: 1, turn_seconds: 1 };

describe.concurrent("the turn clock", () => {
  test("throws for a player who does not, and three misses in a row forfeit", async () => {
    const game = await startGame(site, AGAINST_A_BOT);
    const { tab } = game.ann;
    const table = await tab.untilEnded();
    expect(table.seats).toMatchObject([{ control: "forfeited", departure: "missed_turns", rank: 2 }, { rank: 1 }]);

    const missed = tab.moves.filter(({ seat }) => seat === 0);
    expect(missed).toMatchObject([1, 2, 3].map((misses) => ({ by: "clock", request_id: null, misses })));
    for (const move of missed) {
      const before = tab.events.find(({ version }) => version === move.version - 1)!;
      const deadline = before.table ? before.table.deadline : before.deadline;
      expect(deadline).toBe(before.at! + 1000);
      expect(move.at).toBeGreaterThanOrEqual(deadline as number);
    }
    expect((await verifiedRecord(game)).departures).toMatchObject([{ seat: 0, reason: "missed_turns" }]);
  });

  test("forgets misses once the player rolls", async () => {
    const game = await startGame(site, { ...AGAINST_A_BOT, turn_seconds: 4 });
    const { ann } = game;
    await ann.tab.until((table) => table.seats[0]!.misses === 1 && isTurnOf(ann, table));
    const rolled = await ann.tab.roll();
    expect(rolled.misses).toBe(0);
    const missed = await ann.tab.next(({ by, version }) => by === "clock" && version! > rolled.version);
    expect(missed.misses).toBe(1);
  });

  test("counts no misses against a player who is away", async () => {
    const game = await fillRoom(site, AGAINST_A_BOT);
    game.ann.tab.socket.send({ type: "unwatch", game: game.id });
    const spectator = await new Client(site).watch(game.id);
    await spectator.until(({ seats }) => !seats[0]!.present);
    await game.ann.post(`${game.path}/start`);

    const { seats } = await spectator.until((table) => table.seats[0]!.position >= 4 || spectator.ended);
    expect(seats[0]).toMatchObject({ control: "human", misses: 0 });
  });

  test("does not run on a bot's turn, or in a room with no clock", async () => {
    const { ann } = await startGame(site, { ...AGAINST_A_BOT, turn_seconds: 600 });
    await ann.tab.until((table) => isTurnOf(ann, table));
    expect((await ann.tab.roll()).deadline).toBeNull();

    const unhurried = mover(await startGame(site, ENDLESS));
    expect(unhurried.tab.table.deadline).toBeNull();
    expect((await unhurried.tab.roll()).deadline).toBeNull();
  });
});

describe.concurrent("a pause", () => {
  test("is the host's to give, and only in play", async () => {
    const game = await fillRoom(site, ENDLESS);
    const { path, ann, ben } = game;
    expect(await ann.refusal("POST", `${path}/pause`)).toMatchObject({ status: 409, code: "not_playing" });
    await start(game);
    expect(await ben.refusal("POST", `${path}/pause`)).toMatchObject({ status: 403, code: "not_host" });
    const { version } = await ann.post(`${path}/pause`);
    expect((await ann.post(`${path}/pause`)).version).toBe(version);
    expect(await ben.refusal("POST", `${path}/resume`)).toMatchObject({ status: 403, code: "not_host" });
  });

  test("refuses rolls, ahead of stale_turn, but still answers a repeated one", async () => {
    const game = await startGame(site, ENDLESS);
    const { tab } = mover(game);
    const move = await tab.roll("before");
    await game.ann.post(`${game.path}/pause`);
    expect(await tab.tryRoll(0)).toMatchObject({ code: "paused" });
    expect(await tab.tryRoll(0, "before")).toEqual(move);
    await game.ann.post(`${game.path}/resume`);
    await game.ann.tab.next({ type: "resumed" });
    expect(await mover(game).tab.tryRoll(1)).toMatchObject({ type: "moved" });
  });

  test("stops the clock, and is followed by a whole turn", async () => {
    const { path, ann } = await startGame(site, { ...AGAINST_A_BOT, turn_seconds: 2 });
    await ann.tab.until((table) => isTurnOf(ann, table));
    const paused = await ann.post(`${path}/pause`);
    expect(paused).toMatchObject({ paused: true, deadline: null });
    await sleep(2500);

    expect(await ann.post(`${path}/resume`)).toMatchObject({ paused: false, turn: paused.turn });
    const resumed = await ann.tab.next({ type: "resumed" });
    const move = (await ann.tab.next(({ by, version }) => by === "clock" && version! > resumed.version!)) as Moved;
    expect(move.at).toBeGreaterThanOrEqual(resumed.at! + 2000);
  });
});
