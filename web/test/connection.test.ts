import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { PlayMessage } from "../src/api/messages";
import { GameConnection, type Update } from "../src/live/connection";
import { RESEND_MS, SharedSocket } from "../src/live/shared-socket";
import { fold, INITIAL_STATE } from "../src/live/state";
import { FakeNetwork } from "./fake-network";
import { chatMessage, moved, snapshotMessage, thrown } from "./fixtures";

let network: FakeNetwork;
let connection: GameConnection;
let updates: Update[];

const versionsSeen = () => updates.flatMap((update) => (update.kind === "event" ? [update.event.version] : []));
const rolls = () => network.sockets.flatMap((socket) => socket.sent("roll"));
const watches = () => network.latest.sent("watch").length;

const deliver = (message: object) => network.latest.deliver({ game: "game", ...message });

function refuseRoll(code: string, version = 5): void {
  deliver({ ...rolls().at(-1), type: "error", code, message: code, version });
}

async function reconnect(snapshot: object): Promise<void> {
  network.latest.drop();
  await vi.advanceTimersToNextTimerAsync();
  network.latest.accept();
  deliver(snapshot);
}

beforeEach(() => {
  vi.useFakeTimers();
  network = new FakeNetwork();
  updates = [];
  connection = new GameConnection("game", new SharedSocket(network), (update) => updates.push(update));
  network.latest.accept();
  deliver(snapshotMessage({ version: 5 }));
});

afterEach(() => {
  connection.close();
  vi.clearAllTimers();
});

describe("events", () => {
  test("are reported once each, however often they arrive", () => {
    for (const version of [6, 6, 5, 7]) deliver(moved(version));
    expect(versionsSeen()).toEqual([6, 7]);
    expect(watches()).toBe(1);
  });

  test("after a gap are held back, and one snapshot is asked for", () => {
    for (const version of [7, 8, 9]) deliver(moved(version));
    expect(watches()).toBe(2);
    deliver(snapshotMessage({ version: 9 }));
    deliver(moved(10));
    expect(versionsSeen()).toEqual([10]);
  });

  test("lost at the end are noticed from a heartbeat", () => {
    deliver({ type: "heartbeat", time: 0, game: "game", version: 5 });
    expect(watches()).toBe(1);
    deliver({ type: "heartbeat", time: 0, game: "game", version: 6 });
    expect(watches()).toBe(2);
  });

  test("follow on from an unasked snapshot with a lower version", () => {
    deliver(snapshotMessage({ version: 2 }, "second"));
    deliver(moved(3));
    expect(versionsSeen()).toEqual([3]);
  });

  test("of an unknown type still count, and other unknown messages are ignored", () => {
    deliver({ type: "chat", version: 6 });
    deliver({ type: "news" });
    deliver(moved(7));
    expect(versionsSeen()).toEqual([6, 7]);
  });
});

describe("a roll", () => {
  beforeEach(() => connection.roll(0));

  test("is sent again under the same id until its move arrives", () => {
    connection.roll(0);
    vi.advanceTimersByTime(RESEND_MS);
    deliver(moved(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toEqual([rolls()[0], rolls()[0]]);
  });

  test("gets a new id on the next turn", () => {
    deliver(moved(6));
    connection.roll(1);
    const ids = rolls().map((roll) => "request_id" in roll && roll.request_id);
    expect(new Set(ids).size).toBe(2);
  });

  test("is sent again on a new socket if its turn is still open", async () => {
    await reconnect(snapshotMessage({ turn: 0 }));
    expect(network.latest.sent("roll")).toEqual(network.sockets[0]!.sent("roll"));
  });

  test("is dropped if the game moved on while offline", async () => {
    await reconnect(snapshotMessage({ turn: 1, version: 6 }));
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
    deliver(thrown(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(rolls()).toHaveLength(1);
    expect(updates.at(-1)).toEqual({ kind: "rolling", rolling: false });
  });

  test("is dropped if the throw was made while offline", async () => {
    await reconnect(snapshotMessage({ turn: 0, version: 6, thrown: thrown(6) }));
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
    deliver(thrown(6));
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
    deliver(thrown(6));
    vi.advanceTimersByTime(RESEND_MS);
    expect(choices()).toHaveLength(2);
  });

  test("is sent again on a new socket while it is awaited, and not once it is made", async () => {
    await reconnect(snapshotMessage({ version: 6, thrown: thrown(6) }));
    expect(network.latest.sent("choose")).toEqual([choices()[0]]);
    await reconnect(snapshotMessage({ version: 8, turn: 1, thrown: thrown(8, { turn: 1 }) }));
    vi.advanceTimersByTime(RESEND_MS);
    expect(network.latest.sent("choose")).toEqual([]);
  });

  test("is reported as sent, whatever the move that answers it claims", () => {
    deliver(moved(7, { item: "flip", request_id: choices()[0]!.request_id }));
    expect(confirmed()).toEqual([{ kind: "chosen", turn: 0, item: "double" }]);
  });

  test("is forgotten when the clock gets there first", () => {
    deliver(moved(7, { item: null, by: "clock" }));
    vi.advanceTimersByTime(RESEND_MS);
    expect([choices().length, confirmed()]).toEqual([1, []]);
  });
});

test("chances are asked for on every socket until they are no longer wanted", async () => {
  connection.askForChances(true);
  await reconnect(snapshotMessage());
  connection.askForChances(true);
  connection.askForChances(false);
  expect(network.latest.sent("watch")).toEqual([
    { type: "watch", game: "game", chances: true },
    { type: "watch", game: "game" },
  ]);
});

test("an unanswered watch is repeated", () => {
  deliver(moved(9));
  vi.advanceTimersByTime(RESEND_MS);
  expect(watches()).toBe(3);
});

test("the server's clock is measured against the device's", () => {
  deliver({ type: "heartbeat", time: Date.now() - 60_000 });
  expect(updates.at(-1)).toEqual({ kind: "clock", skewMs: -60_000 });
});

test("an event from an unexpected time has the clocks compared again", () => {
  const pings = () => network.latest.sent("ping").length;
  deliver({ type: "heartbeat", time: Date.now() + 60_000 });
  deliver({ ...moved(6), at: Date.now() + 59_900 });
  expect(pings()).toBe(0);
  deliver({ ...moved(7), at: Date.now() - 3_600_000 });
  expect(pings()).toBe(1);
});

test("a deadline that a slow store has put back holds for its own turn only", () => {
  deliver({ type: "heartbeat", time: 0, game: "game", version: 4, deadline: 7000 });
  deliver({ type: "heartbeat", time: 0, game: "game", version: 5, deadline: 9000 });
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
  deliver({ type: "error", request_id: null, code: "not_found", message: "" });
  expect(updates.at(-1)).toEqual({ kind: "missing" });
  vi.advanceTimersByTime(10 * RESEND_MS);
  expect([watches(), network.sockets.length]).toEqual([1, 1]);
});

test("of all that the socket brings, only this game's part is reported", () => {
  const message = chatMessage("Ben", 1);
  updates = [];
  network.latest.deliver({ type: "chat", friend: "Ben", message });
  deliver({ ...moved(6), game: "another" });
  deliver({ type: "heartbeat", time: 0, game: "another", version: 9 });
  deliver({ type: "error", request_id: null, code: "not_found", message: "", game: "another" });
  deliver({ type: "chat", game: "game", message });
  expect(updates).toEqual([{ kind: "chat", message }]);
});
