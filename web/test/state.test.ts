import { describe, expect, test } from "vitest";
import type { GameEvent } from "../src/api/messages";
import type { Snapshot } from "../src/api/types";
import { chancesAt, fold, INITIAL_STATE, missingTurns, type Action } from "../src/live/state";
import { BOARD, moved, seat, snapshot, snapshotMessage, stamp, thrown, turn } from "./fixtures";

const after = (...actions: Action[]) => actions.reduce(fold, INITIAL_STATE);
const event = (event: GameEvent): Action => ({ kind: "event", event });
const synced = (changes: Partial<Snapshot> = {}, epoch?: string): Action => ({
  kind: "snapshot",
  message: snapshotMessage(changes, epoch),
});

test("a move updates positions, the turn, the clock and only the mover's misses", () => {
  const { game, moves } = after(
    synced({ seats: [seat("Ann", { position: 4 }), seat("Ben", { position: 9, misses: 2 })] }),
    event(moved(6, { positions: [6, 9], misses: 1, deadline: 99 })),
  );
  expect(game).toMatchObject({ version: 6, turn: 1, next_seat: 1, deadline: 99 });
  expect(game?.seats).toMatchObject([
    { position: 6, misses: 1 },
    { position: 9, misses: 2 },
  ]);
  expect(moves[0]?.before).toEqual([4, 9]);
});

test("any other event replaces the table and keeps the board", () => {
  const table: Partial<Snapshot> = snapshot({ paused: true });
  delete table.board;
  const { game } = after(synced(), event({ type: "paused", ...stamp(6), table: table as Snapshot }));
  expect(game).toMatchObject({ paused: true, version: 6, board: BOARD });
});

test("a snapshot keeps the moves only if none can have been missed or lost", () => {
  const movesAfter = (action: Action) => after(synced(), event(moved(6)), action).moves.length;
  expect(movesAfter(synced({ turn: 1, version: 8 }))).toBe(1);
  expect(movesAfter(synced({ turn: 3, version: 8 }))).toBe(0);
  expect(movesAfter(synced({ turn: 1, version: 4 }, "second"))).toBe(0);
});

test("the record fills in earlier moves without doubling those that arrived meanwhile", () => {
  const joinedLate = after(synced({ turn: 2 }), event(moved(6, { turn: 2 })));
  expect(missingTurns(joinedLate)).toBe(2);

  const turns = [0, 1, 2, 3].map((number) => turn({ turn: number }));
  const filled = fold(joinedLate, { kind: "history", turns });
  expect(filled.moves.map((move) => move.turn)).toEqual([0, 1, 2]);
  expect(missingTurns(filled)).toBe(0);
});

test("a record that is too short to reach the present is ignored", () => {
  expect(after(synced({ turn: 3 }), { kind: "history", turns: [turn()] }).moves).toEqual([]);
});

test("going offline keeps the game, and a snapshot ends it with nothing left to announce", () => {
  const offline = after(synced(), event(moved(6)), { kind: "offline" });
  expect(offline).toMatchObject({ link: "offline", game: { turn: 1 } });
  expect(fold(offline, synced({ turn: 7 }))).toMatchObject({ link: "online", snapshots: 2, recent: [] });
});

describe("with power-ups", () => {
  const seats = [seat("Ann", { hand: ["flip", "double"], misses: 2 }), seat("Ben", { hand: ["nudge"] })];

  test("a throw waits on the same turn, with the choice's clock", () => {
    const { game, moves } = after(synced({ seats }), event(thrown(6, { deadline: 99 })));
    expect(game).toMatchObject({ version: 6, turn: 0, deadline: 99, thrown: { faces: [2] } });
    expect(moves).toEqual([]);
  });

  test("only a player's own throw clears their misses", () => {
    expect(after(synced({ seats }), event(thrown(6))).game?.seats[0]?.misses).toBe(0);
    expect(after(synced({ seats }), event(thrown(6, { by: "stand_in" }))).game?.seats[0]?.misses).toBe(2);
  });

  test("the move ends the choice and changes only the mover's hand", () => {
    const { game, moves } = after(
      synced({ seats }),
      event(thrown(6)),
      event(moved(7, { item: "double", hand: ["flip"] })),
    );
    expect(game).toMatchObject({ thrown: null, seats: [{ hand: ["flip"] }, { hand: ["nudge"] }] });
    expect(moves).toMatchObject([{ asked: true, handsBefore: [["flip", "double"], ["nudge"]] }]);
  });

  test("the record gives every hand before each move", () => {
    const turns = [turn({ hand: ["flip"] }), turn({ turn: 1, seat: 1, hand: [] })];
    const { moves } = after(synced({ turn: 2 }), { kind: "history", turns });
    const full = ["nudge", "flip", "double"];
    expect(moves.map((move) => move.handsBefore)).toEqual([
      [full, full],
      [["flip"], full],
    ]);
  });
});

describe("chances", () => {
  const report = (turn: number, first: number): Action => ({
    kind: "chances",
    chances: { turn, exact: true, chances: [first, 1 - first] },
  });

  test("never run ahead of the picture, and bridge a turn that has none", () => {
    const state = after(synced(), report(1, 0.5), report(3, 0.9));
    expect([0, 1, 2, 3].map((shown) => chancesAt(state, shown)?.chances[0])).toEqual([undefined, 0.5, 0.5, 0.9]);
  });

  test("are replaced by a later report on the same turn", () => {
    expect(chancesAt(after(synced(), report(0, 0.5), report(0, 1)), 0)?.chances).toEqual([1, 0]);
  });

  test("outlast a snapshot only if the game has not moved on", () => {
    expect(chancesAt(after(synced(), report(0, 0.5), synced()), 0)).toBeDefined();
    expect(chancesAt(after(synced(), report(0, 0.5), synced({ turn: 9 })), 9)).toBeUndefined();
  });
});
