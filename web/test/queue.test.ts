import { beforeEach, describe, expect, test } from "vitest";
import { Refusal } from "../src/api/http";
import type { queueApi, QueueState, Wish } from "../src/api/queue";
import { Waiting, type Progress } from "../src/queue/waiting";
import { queuePath, wishAt, wishLike } from "../src/queue/wish";
import { RULES, snapshot } from "./fixtures";

const RANKED: Wish = { mode: "ranked", seats: 2, with: [] };
const PARTY: Wish = { mode: "classic", seats: 4, with: ["ann", "ben"] };

let state: QueueState;
let calls: string[];
let reports: Progress[];
let reachable: boolean;

const ticketFor = (wish: Wish) => ({ ...wish, since: 0, bots_at: 15_000, waiting: 1, awaiting: wish.with });

async function answer(call: string, change: Partial<QueueState> = {}): Promise<QueueState> {
  await Promise.resolve();
  if (!reachable) throw new Error("offline");
  calls.push(call);
  state = { ...state, ...change };
  return state;
}

const server: typeof queueApi = {
  read: () => answer("read"),
  enter: (wish) => answer("enter", { ticket: ticketFor(wish) }),
  leave: () => answer("leave", { ticket: null }),
  playBots: () => answer("bots", { ticket: null }).then(() => snapshot({ id: "bots" })),
};

const wait = (wish = RANKED) => new Waiting(wish, server, (progress) => reports.push(progress));

async function queued(): Promise<Waiting> {
  const waiting = wait();
  await waiting.check(true);
  calls = [];
  return waiting;
}

beforeEach(() => {
  state = { ticket: null, game: null, time: Date.now() };
  [calls, reports, reachable] = [[], [], true];
});

describe("a wait", () => {
  test("queues once, and then only reads", async () => {
    await (await queued()).check(true);
    expect(calls).toEqual(["read"]);
    expect(reports.at(-1)).toMatchObject({ kind: "waiting", ticket: RANKED });
  });

  test("replaces a ticket for another kind of game", async () => {
    state.ticket = ticketFor(PARTY);
    await queued();
    expect(state.ticket).toMatchObject(RANKED);
  });

  test("queues again for a dropped ticket, but not from a hidden tab", async () => {
    const waiting = await queued();
    state.ticket = null;
    await waiting.check(false);
    expect(state.ticket).toBeNull();
    await waiting.check(true);
    expect(state.ticket).toMatchObject(RANKED);
  });

  test("tells a friend who has left from one who has yet to accept", async () => {
    const waiting = wait(PARTY);
    await waiting.check(true);
    for (const awaiting of [["ben"], ["ann", "ben"]]) {
      state.ticket = { ...ticketFor(PARTY), awaiting };
      await waiting.check(true);
    }
    expect(reports).toMatchObject([{ left: [] }, { left: [] }, { left: ["ann"] }]);
  });

  test("outlasts a failure", async () => {
    const waiting = wait();
    reachable = false;
    await waiting.check(true);
    reachable = true;
    await waiting.check(true);
    expect(reports.map(({ kind }) => kind)).toEqual(["failed", "waiting"]);
  });

  test("gives up on a refusal that would only come again", async () => {
    const enter = () => Promise.reject(new Refusal("not_friends", "Only for friends."));
    const waiting = new Waiting(PARTY, { ...server, enter }, (progress) => reports.push(progress));
    await waiting.check(true);
    await waiting.check(true);
    expect(reports).toEqual([{ kind: "refused", message: "Only for friends." }]);
  });

  test("finds a match whose announcement was lost, and never queues after it", async () => {
    const waiting = await queued();
    state = { ...state, ticket: null, game: "found" };
    await waiting.check(true);
    state.game = null;
    await waiting.check(true);
    await waiting.cancel();
    expect(reports.at(-1)).toEqual({ kind: "matched", game: "found" });
    expect(calls).toEqual(["read"]);
  });

  test("does not take an earlier game for a match", async () => {
    state.game = "earlier";
    await wait().check(true);
    expect(reports).toEqual([{ kind: "occupied", game: "earlier" }]);
  });

  test("ends in the bots' game when that is taken", async () => {
    await (await queued()).playBots();
    expect(reports.at(-1)).toEqual({ kind: "matched", game: "bots" });
  });
});

describe("cancelling", () => {
  test("overtakes neither its own request to queue nor the next page's", async () => {
    const first = wait();
    await Promise.all([first.check(true), first.cancel(), wait(PARTY).check(true)]);
    expect(calls).toEqual(["read", "enter", "leave", "read", "enter"]);
    expect(state.ticket).toMatchObject(PARTY);
  });

  test("is final", async () => {
    const waiting = await queued();
    await Promise.all([waiting.cancel(), waiting.check(true)]);
    expect(calls).toEqual(["leave"]);
  });

  test("tells of a match that came first", async () => {
    const waiting = await queued();
    state.game = "found";
    expect(await waiting.cancel()).toBe("found");
  });
});

describe("a wish", () => {
  test.each([RANKED, PARTY])("survives in the address: %o", (wish) => {
    expect(wishAt(queuePath(wish))).toEqual(wish);
  });

  test.each(["/queue", "/queue/blitz/2", "/queue/ranked/1", "/queue/ranked/5", "/queue/ranked/2.5", "/queue/ranked/x"])(
    "is not found at %s",
    (path) => expect(wishAt(path)).toBeNull(),
  );

  test("after an unrated game with power-ups is for a ranked one", () => {
    expect(wishLike(snapshot({ rules: { ...RULES, power_ups: true } }))).toEqual(RANKED);
  });
});
