import { describe, expect, test } from "vitest";
import { ownDeployment, sharedDeployment } from "../support/deployment";
import {
  always,
  BRISK,
  mover,
  NO_STAND_INS,
  play,
  reconnect,
  startGame,
  verifiedRecord,
  waiter,
} from "../support/games";

const site = sharedDeployment(BRISK);

const POWER = { board: "power", rules: "power" };
const THREES = { board: "power", rules: { power_ups: true, dice: always(3), finish: "pass" } };

describe.concurrent("a throw on which an item can be spent", () => {
  test("is told to everyone with its options, and moves once the choice is made", async () => {
    const game = await startGame(site, THREES);
    const [player, other] = [mover(game), waiter(game)];
    const thrown = await player.tab.tryRoll(0, "throw");
    expect(thrown).toMatchObject({ type: "thrown", turn: 0, faces: [3], by: "player" });
    expect(thrown.options).toMatchObject([
      { item: null, to: 3 },
      { item: "nudge_up", landed: 4, via: [{ kind: "ladder" }], to: 14 },
      { item: "nudge_down", to: 2 },
      { item: "flip", to: 14 },
      { item: "double", steps: 6, to: 6 },
    ]);
    expect(await other.tab.next({ type: "thrown" })).toEqual(thrown);
    expect(await other.snapshot(game.id)).toMatchObject({ turn: 0, thrown: { options: thrown.options } });

    const move = await player.tab.choose("double", "choice");
    expect(move).toMatchObject({ type: "moved", version: thrown.version! + 1, item: "double", steps: 6, to: 6 });
    expect(["nudge", "flip", "double"]).toContain(move.gained);
    const { seats, thrown: pending } = await other.snapshot(game.id);
    expect(pending).toBeNull();
    expect(seats[move.seat as number]!.hand).toEqual(move.hand);
  });

  test("cannot be thrown again, or moved by anyone else or with an item that is not there", async () => {
    const game = await startGame(site, THREES);
    const { tab } = mover(game);
    expect(await tab.choose(null)).toMatchObject({ code: "nothing_to_choose" });
    const thrown = await tab.tryRoll();
    expect(await tab.tryRoll()).toMatchObject({ code: "must_choose", version: thrown.version });
    expect(await waiter(game).tab.choose(null)).toMatchObject({ code: "not_your_turn" });
    expect(await tab.choose("<shield>")).toMatchObject({ code: "cannot_spend" });
    for (const item of [undefined, 3, ["flip"]]) {
      expect(await tab.choose(item)).toMatchObject({ code: "bad_request", message: expect.stringContaining("item") });
    }
    expect(await tab.choose(null)).toMatchObject({ version: thrown.version! + 1, faces: [3], item: null });
  });

  test("moves once when two tabs choose differently at the same time", async () => {
    const game = await startGame(site, THREES);
    const player = mover(game);
    await player.tab.tryRoll();
    const second = await player.watch(game.id);
    const answers = await Promise.all([player.tab.choose("flip"), second.choose("nudge_down")]);
    expect(answers.map((answer) => answer.code ?? answer.type).sort()).toEqual(["moved", "stale_turn"]);
  });

  test("spends nothing when the clock runs out", async () => {
    const game = await startGame(site, { ...THREES, turn_seconds: 4 });
    const { tab } = mover(game);
    const thrown = await tab.tryRoll();
    const move = await tab.next({ type: "moved" });
    expect(move).toMatchObject({ turn: 0, by: "clock", item: null, to: 3, misses: 0 });
    expect(move.at).toBeGreaterThanOrEqual(thrown.deadline as number);
  });

  test("survives a crash, and so do the answers to its requests", async (context) => {
    const own = await ownDeployment(context, NO_STAND_INS);
    const game = await startGame(own, POWER);
    const player = mover(game);
    const thrown = await player.tab.tryRoll(0, "throw");
    await own.restart("SIGKILL");

    await reconnect(...game.players);
    expect(player.tab.table.thrown).toMatchObject({ faces: thrown.faces, options: thrown.options });
    expect(await player.tab.tryRoll(0, "throw")).toEqual(thrown);
    const move = await player.tab.choose("flip", "choice");
    await own.restart("SIGKILL");

    await reconnect(...game.players);
    expect(await player.tab.choose("double", "choice")).toEqual(move);
    expect(await player.tab.tryRoll(0, "throw")).toEqual(thrown);
  });

  test("is moved as it fell if the player resigns, and the record verifies", async () => {
    const game = await startGame(site, POWER);
    const player = mover(game);
    const thrown = await player.tab.tryRoll();
    await player.post(`${game.path}/resign`);
    const { turns, departures } = await verifiedRecord(game);
    expect(turns).toMatchObject([{ faces: thrown.faces, item: null }]);
    expect(departures).toMatchObject([{ before_turn: 1 }]);
  });
});

test("a game with a bot of every level plays to a record that verifies", async () => {
  const game = await startGame(site, { ...POWER, names: ["Ann"], bots: ["easy", "medium", "hard"] });
  const { turns } = await verifiedRecord(await play(game));
  expect(turns.some((turn) => turn.item)).toBe(true);
  expect(game.ann.tab.events.filter(({ type, by }) => type === "thrown" && by === "bot")).not.toEqual([]);
});
