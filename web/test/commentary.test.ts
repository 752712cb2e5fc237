import { expect, test } from "vitest";
import type { GameEvent } from "../src/api/messages";
import { catchUp, MOST_AT_ONCE, type Remark } from "../src/game/commentary";
import { move, snapshot, stamp } from "./fixtures";

const moves = (count: number) => Array.from({ length: count }, (_, turn) => move({ turn }));
const paused = (turn: number): GameEvent => ({ type: "paused", ...stamp(1), table: snapshot({ turn }) });
const told = (remarks: Remark[]) => remarks.map((remark) => (remark.type === "move" ? remark.move.turn : remark.type));

test("an event waits for the moves before it to be shown, and nothing is told twice", () => {
  const events = [paused(2)];
  const [first, bookmark] = catchUp({ turn: 0 }, events, moves(3), 1);
  const [second, end] = catchUp(bookmark, events, moves(3), 3);
  expect([told(first), told(second)]).toEqual([[0], [1, "paused", 2]]);
  expect(catchUp(end, events, moves(3), 3)[0]).toEqual([]);
});

test("moves made during a lost connection are told in order, once the history has been read", () => {
  const [early, bookmark] = catchUp({ turn: 1 }, [], moves(4).slice(3), 4);
  expect(early).toEqual([]);
  expect(told(catchUp(bookmark, [], moves(4), 4)[0])).toEqual([1, 2, 3]);
});

test("after a long absence only the latest moves are told, with the number of the rest", () => {
  const [remarks] = catchUp({ turn: 0 }, [], moves(100), 100);
  expect(remarks[0]).toEqual({ type: "missed", count: 100 - MOST_AT_ONCE });
  expect(told(remarks.slice(1))).toEqual([...Array(100).keys()].slice(-MOST_AT_ONCE));
});

test("a game that was restored to an earlier turn is told from there", () => {
  const [, bookmark] = catchUp({ turn: 9 }, [], [], 2);
  expect(told(catchUp(bookmark, [], moves(3), 3)[0])).toEqual([2]);
});
