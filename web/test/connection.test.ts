import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { PlayMessage } from "../src/api/messages";
import { GameConnection, RESEND_MS, type Update } from "../src/live/connection";
import { fold, INITIAL_STATE } from "../src/live/state";
import { FakeNetwork } from "./fake-network";
import { chatMessage, moved, snapshotMessage, thrown } from "./fixtures";

let network: FakeNetwork;
let connection: GameConnection;
let updates: Update[];

const versionsSeen = () => updates.flatMap((update) => (update.kind === "event" ? [update.event.version] : []));
const rolls = () => network.sockets.flatMap((socket) => socket.sent("roll"));
const watches = () => network.latest.sent("watch").length;

function refuseRoll(code: string, version = 5): void {
  network.latest.deliver({ ...rolls().at(-1), type: "error", code, message: code, version });
}

function reconnect(snapshot: object): void {
  network.latest.drop();
  vi.advanceTimersToNextTimer();
  network.latest.accept();
  network.latest.deliver(snapshot);
}

beforeEach(() => {
  vi.useFakeTimers();
  network = new FakeNetwork();
  updates = [];
  connection = new GameConnection("game", network.open, (update) => updates.push(update));
  network.latest.accept();
  network.latest.deliver(snapshotMessage({ version: 5 }));
});

afterEach(() => connection.close());

describe("events", () => {
  test("are reported once each, however often they arrive", () => {
    for (const version of [6, 6, 5, 7]) network.latest.deliver(moved(version));
    expect(versionsSeen()).toEqual([6, 7]);
    expect(watches()).toBe(1);
  });

  test("after a gap are held back, and one snapshot is asked for", () => {
    for (const version of [7, 8, 9]) network.latest.deliver(moved(version));
    expect(watches()).toBe(2);
    network.latest.deliver(snapshotMessage({ version: 9 }));
    network.latest.deliver(moved(10));
    expect(versionsSeen()).toEqual([10]);
  });

  test("lost at the end are noticed from a heartbeat", () => {
    network.latest.deliver({ type: "heartbeat", time: 0, game: "game", version: 5 });
    expect(watches()).toBe(1);
    network.latest.deliver({ type: "heartbeat", time: 0, game: "game", version: 6 });
    expect(watches()).toBe(2);
  });

  test("follow on from an unasked snapshot with a lower version", () => {
    network.latest.deliver(snapshotMessage({ version: 2 }, "second"));
    network.latest.deliver(moved(3));
    expect(versionsSeen()).toEqual([3]);
  });

  test("of an unknown type still count, and other unknown messages are ignored", () => {
    network.latest.deliver({ type: "chat", version: 6 });
    network.latest.deliver({ type: "news" });
    network.latest.deliver(moved(7));
    expect(versionsSeen()).toEqual([6, 7]);
  });
});

describe("a roll", () => {
  beforeEach(() => connection.roll(0));

  test("is sent again under the same id until its move arrives", () => {
    connection.roll(0);
    vi.advanceTimersByTime(RESEND_MS);
    network.latest.deliver(moved(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toEqual([rolls()[0], rolls()[0]]);
  });

  test("gets a new id on the next turn", () => {
    network.latest.deliver(moved(6));
    connection.roll(1);
    const ids = rolls().map((roll) => "request_id" in roll && roll.request_id);
    expect(new Set(ids).size).toBe(2);
  });

  test("is sent again on a new socket if its turn is still open", () => {
    reconnect(snapshotMessage({ turn: 0 }));
    expect(network.latest.sent("roll")).toEqual(network.sockets[0]!.sent("roll"));
  });

  test("is dropped if the game moved on while offline", () => {
    reconnect(snapshotMessage({ turn: 1, version: 6 }));
    vi.advanceTimersByTime(RESEND_MS);
    expect(network.latest.sent("roll")).toEqual([]);
    expect(updates.at(-1)).toEqual({ kind: "rolling", rolling: false });
  });

  test.each(["unavailable", "rate_limited"])("is repeated after %s", (code) => {
    refuseRoll(code);
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toEqual([rolls()[0], rolls()[0]]);
  });

  test("is given up after any other refusal, which is reported", () => {
    refuseRoll("paused");
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toHaveLength(1);
    expect(updates.at(-1)).toMatchObject({ kind: "refused", error: { code: "paused" } });
  });

  test("that was stale leads to a snapshot, not a complaint", () => {
    refuseRoll("stale_turn", 8);
    expect(watches()).toBe(2);
    expect(updates.map((update) => update.kind)).not.toContain("refused");
  });
});

describe("a roll that leads to a choice", () => {
  beforeEach(() => connection.roll(0));

  test("is settled by its throw", () => {
    network.latest.deliver(thrown(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toHaveLength(1);
    expect(updates.at(-1)).toEqual({ kind: "rolling", rolling: false });
  });

  test("is dropped if the throw was made while offline", () => {
    reconnect(snapshotMessage({ turn: 0, version: 6, thrown: thrown(6) }));
    expect(network.latest.sent("roll")).toEqual([]);
    expect(updates.at(-1)).toEqual({ kind: "rolling", rolling: false });
  });

  test("draws no complaint when another tab threw first", () => {
    refuseRoll("must_choose", 6);
    expect(updates.map((update) => update.kind)).not.toContain("refused");
  });
});

describe("a choice", () => {
  const choices = () => network.sockets.flatMap((socket) => socket.sent("choose")) as PlayMessage[];
  const confirmed = () => updates.filter((update) => update.kind === "chosen");

  beforeEach(() => {
    connection.roll(0);
    network.latest.deliver(thrown(6));
    connection.choose(0, "double");
  });

  test("has an id of its own, and is repeated unchanged whatever is tapped meanwhile", () => {
    connection.choose(0, null);
    vi.advanceTimersByTime(RESEND_MS);
    expect(choices()).toEqual([choices()[0], choices()[0]]);
    expect(choices()[0]).toMatchObject({ expected_turn: 0, item: "double" });
    expect(rolls()[0]).not.toMatchObject({ request_id: choices()[0]!.request_id });
  });

  test("is not settled by a late copy of the throw", () => {
    network.latest.deliver(thrown(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(choices()).toHaveLength(2);
  });

  test("is sent again on a new socket while it is awaited, and not once it is made", () => {
    reconnect(snapshotMessage({ version: 6, thrown: thrown(6) }));
    expect(network.latest.sent("choose")).toEqual([choices()[0]]);
    reconnect(snapshotMessage({ version: 8, turn: 1, thrown: thrown(8, { turn: 1 }) }));
    vi.advanceTimersByTime(RESEND_MS);
    expect(network.latest.sent("choose")).toEqual([]);
  });

  test("is reported as sent, whatever the move that answers it claims", () => {
    network.latest.deliver(moved(7, { item: "flip", request_id: choices()[0]!.request_id }));
    expect(confirmed()).toEqual([{ kind: "chosen", turn: 0, item: "double" }]);
  });

  test("is forgotten when the clock gets there first", () => {
    network.latest.deliver(moved(7, { item: null, by: "clock" }));
    vi.advanceTimersByTime(RESEND_MS);
    expect([choices().length, confirmed()]).toEqual([1, []]);
  });
});

test("chances are asked for on every socket until they are no longer wanted", () => {
  connection.askForChances(true);
  reconnect(snapshotMessage());
  connection.askForChances(true);
  connection.askForChances(false);
  expect(network.latest.sent("watch")).toMatchObject([{ chances: true }, { chances: false }]);
});

test("an unanswered watch is repeated", () => {
  network.latest.deliver(moved(9));
  vi.advanceTimersByTime(RESEND_MS);
  expect(watches()).toBe(3);
});

test("the server's clock is measured against the device's", () => {
  network.latest.deliver({ type: "heartbeat", time: Date.now() - 60_000 });
  expect(updates.at(-1)).toEqual({ kind: "clock", skewMs: -60_000 });
});

test("an event from an unexpected time has the clocks compared again", () => {
  const pings = () => network.latest.sent("ping").length;
  network.latest.deliver({ type: "heartbeat", time: Date.now() + 60_000 });
  network.latest.deliver({ ...moved(6), at: Date.now() + 59_900 });
  expect(pings()).toBe(0);
  network.latest.deliver({ ...moved(7), at: Date.now() - 3_600_000 });
  expect(pings()).toBe(1);
});

test("a deadline that a slow store has put back holds for its own turn only", () => {
  network.latest.deliver({ type: "heartbeat", time: 0, game: "game", version: 4, deadline: 7000 });
  network.latest.deliver({ type: "heartbeat", time: 0, game: "game", version: 5, deadline: 9000 });
  expect(updates.filter(({ kind }) => kind === "postponed")).toEqual([{ kind: "postponed", deadline: 9000 }]);
  expect(updates.reduce(fold, INITIAL_STATE).game?.deadline).toBe(9000);
});

test("a damaged game is given up, along with a roll that was waiting", () => {
  connection.roll(0);
  refuseRoll("damaged");
  vi.advanceTimersByTime(10 * RESEND_MS);
  expect(updates.at(-1)).toEqual({ kind: "damaged" });
  expect(rolls()).toHaveLength(1);
});

test("a game that does not exist is not asked for again", () => {
  network.latest.deliver({ type: "error", request_id: null, code: "not_found", message: "" });
  expect(updates.at(-1)).toEqual({ kind: "missing" });
  expect(vi.getTimerCount()).toBe(0);
});

test("of the messages for the user, only this game's chat is reported", () => {
  const message = chatMessage("Ben", 1);
  updates = [];
  network.latest.deliver({ type: "chat", friend: "Ben", message });
  network.latest.deliver({ type: "matched", game: "another" });
  network.latest.deliver({ type: "chat", game: "game", message });
  expect(updates).toEqual([{ kind: "chat", message }]);
});
