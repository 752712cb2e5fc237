import { expect, test } from "vitest";
import type { GameEvent } from "../src/api/messages";
import type { Snapshot } from "../src/api/types";
import { fold, INITIAL_STATE, missingTurns, type Action } from "../src/live/state";
import { BOARD, moved, seat, snapshot, snapshotMessage, turn } from "./fixtures";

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
  const { game } = after(synced(), event({ type: "paused", version: 6, table: table as Snapshot }));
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
