import { describe, expect, test } from "vitest";
import type { Agenda, OwnTable } from "../src/api/agenda";
import { MAX_CALLS, openCalls, PRIVATE_CALL_MS, tableSubject } from "../src/lobby/calls";

const NOW = 100 * PRIVATE_CALL_MS;
const SUBJECT = tableSubject("game");

const table = (changes: Partial<OwnTable> = {}): OwnTable => ({
  game: "game",
  tournament: null,
  matched: false,
  status: "playing",
  paused: false,
  called_at: NOW,
  ...changes,
});

const agenda = (changes: Partial<Agenda>): Agenda => ({
  time: NOW,
  tables: [],
  invitations: [],
  queue_invitations: [],
  messages: [],
  ...changes,
});

const callsTo = (changes: Partial<OwnTable>, answered = {}) =>
  openCalls(agenda({ tables: [table(changes)] }), answered);
const invitation = (name: string, at: number) => ({ from: { id: name, name }, game: "room", at });

describe("a tournament's table", () => {
  test.each(["waiting", "playing"] as const)(
    "leads its player there while %s, however long ago it called",
    (status) => {
      expect(callsTo({ tournament: "cup", status, called_at: 1 })).toMatchObject([
        { destination: "/g/game", leads: true },
      ]);
    },
  );

  test("calls once, is quiet in a pause, and calls again on resuming", () => {
    const answered = { [SUBJECT]: NOW };
    expect(callsTo({ tournament: "cup" }, answered)).toEqual([]);
    expect(callsTo({ tournament: "cup", paused: true })).toEqual([]);
    expect(callsTo({ tournament: "cup", called_at: NOW + 1 }, answered)).toMatchObject([{ leads: true }]);
  });
});

test("a match is offered, and leads nobody away", () => {
  expect(callsTo({ matched: true, status: "waiting" }).map(({ kind, leads }) => [kind, leads])).toEqual([
    ["match", undefined],
  ]);
});

describe("a private game", () => {
  test("leads back a player who was at it here, and is offered to any other", () => {
    expect(callsTo({}, { [SUBJECT]: NOW - 1 })).toMatchObject([{ leads: true }]);
    expect(callsTo({})).toMatchObject([{ leads: false }]);
  });

  test.each<Partial<OwnTable>>([{ status: "waiting" }, { paused: true }, { called_at: NOW - PRIVATE_CALL_MS - 1 }])(
    "does not call with %o",
    (changes) => expect(callsTo(changes, { [SUBJECT]: 1 })).toEqual([]),
  );
});

describe("invitations", () => {
  test("are few, the latest first, and never crowd out a table", () => {
    const invitations = ["Ann", "Ben", "Cat", "Dev"].map((name, index) => invitation(name, NOW + index + 1));
    const calls = openCalls(agenda({ tables: [table({ tournament: "cup" })], invitations }), {});
    expect(calls).toHaveLength(MAX_CALLS);
    expect(calls).toMatchObject([{ kind: "tournament" }, { from: { name: "Dev" } }, { from: { name: "Cat" } }]);
  });

  test("stay dismissed until the friend asks again", () => {
    const [call] = openCalls(agenda({ invitations: [invitation("Ann", 5)] }), {});
    const answered = { [call!.subject]: call!.at };
    expect(openCalls(agenda({ invitations: [invitation("Ann", 5)] }), answered)).toEqual([]);
    expect(openCalls(agenda({ invitations: [invitation("Ann", 6)] }), answered)).toHaveLength(1);
  });
});
