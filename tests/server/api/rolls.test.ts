import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { always, BRISK, ENDLESS, fillRoom, mover, play, playGame, startGame, waiter } from "../support/games";
import { isMove } from "../support/protocol";
import { range } from "../support/waiting";

const site = sharedDeployment(BRISK);

test("a roll is announced to everyone alike", async () => {
  const game = await startGame(site, ENDLESS);
  const [roller, other] = [mover(game), waiter(game)];
  const { version, next_seat: seat } = roller.tab.table;
  const moved = await roller.tab.roll("first");
  expect(moved).toMatchObject({ game: game.id, version: version + 1, request_id: "first", by: "player", misses: 0 });
  expect(moved).toMatchObject({ turn: 0, seat, faces: [1], from: 0, to: 1, outcome: "moved", next_seat: 1 - seat! });
  expect(await other.tab.next({ type: "moved" })).toEqual(moved);
});

test("versions count events of every kind and never skip", async () => {
  const { id, ann } = await playGame(site, { board: "little", bots: 1 });
  const { version } = await ann.snapshot(id);
  const first = ann.tab.socket.messages.find(({ type }) => type === "snapshot")!.version! + 1;
  const notEvents = ["snapshot", "heartbeat", "error", "agenda"];
  const events = ann.tab.socket.messages.filter(({ type }) => !notEvents.includes(type));
  expect(events.map((event) => event.version)).toEqual(range(version - first + 1, first));
  expect(events.map((event) => event.type)).toEqual(expect.arrayContaining(["seated", "started", "moved", "ended"]));
});

test("an event that is not a move does not make a roll stale", async () => {
  const game = await startGame(site, ENDLESS);
  const { tab } = mover(game);
  await waiter(game).tab.socket.close();
  await tab.next({ type: "presence", present: false });
  expect(await tab.tryRoll(0)).toMatchObject({ type: "moved" });
});

test("a socket that does not follow the game still hears the answer to its roll", async () => {
  const game = await startGame(site, ENDLESS);
  const socket = await mover(game).connect();
  const frame = { type: "roll", game: game.id, expected_turn: 0, request_id: "blind" };
  expect(await socket.ask(frame, { request_id: "blind" })).toEqual(await game.ann.tab.next({ type: "moved" }));
});

describe("a roll is refused", () => {
  test("as not_found before anything else", async () => {
    const socket = await new Client(site).connect();
    const frame = { type: "roll", game: "0".repeat(32), expected_turn: 9, request_id: "lost" };
    expect(await socket.ask(frame, { type: "error" })).toMatchObject({ code: "not_found", request_id: "lost" });
  });

  test("as not_seated before not_playing, and as not_playing before stale_turn", async () => {
    const { id, ann } = await fillRoom(site);
    for (const outsider of [new Client(site), await signIn(site, "Outsider")]) {
      expect(await (await outsider.watch(id)).tryRoll(9)).toMatchObject({ code: "not_seated" });
    }
    expect(await ann.tab.tryRoll(9)).toMatchObject({ code: "not_playing" });
  });

  test("as stale_turn before not_your_turn, with the version, to that socket alone", async () => {
    const game = await play(await startGame(site, ENDLESS), 2);
    const [roller, other] = [mover(game), waiter(game)];
    const { version } = roller.tab.table;
    expect(await other.tab.tryRoll(1)).toMatchObject({ type: "error", code: "stale_turn", version, game: game.id });
    expect(await other.tab.tryRoll(3)).toMatchObject({ code: "stale_turn", version });
    expect(await other.tab.tryRoll(2)).toMatchObject({ code: "not_your_turn", version });
    expect(await roller.tab.roll()).toMatchObject({ version: version + 1 });
    expect(roller.tab.socket.messages.filter(({ type }) => type === "error")).toEqual([]);
  });

  test("without its id being remembered", async () => {
    const { tab } = mover(await startGame(site, ENDLESS));
    expect(await tab.tryRoll(5, "again")).toMatchObject({ code: "stale_turn" });
    expect(await tab.tryRoll(0, "again")).toMatchObject({ type: "moved", turn: 0 });
  });
});

describe("a repeated request id", () => {
  test("after a six, when rolling would be legal, gives the first result to that socket alone", async () => {
    const game = await startGame(site, { board: { size: 60 }, rules: { dice: always(6), max_streak: 0 } });
    const [roller, other] = [mover(game), waiter(game)];
    const six = await roller.tab.roll("six");
    expect(six.next_seat).toBe(six.seat);
    expect(await roller.tab.tryRoll(0, "six")).toEqual(six);
    expect(await roller.tab.tryRoll(1, "six")).toEqual(six);

    expect(await roller.tab.roll("next")).toMatchObject({ turn: 1, from: 6 });
    await other.tab.next({ request_id: "next" });
    expect(other.tab.socket.messages.filter(isMove)).toHaveLength(2);
  });

  test("from two tabs at once moves once", async () => {
    const { id, ann } = await startGame(site, { ...ENDLESS, names: ["Ann"], extraSeats: 1 });
    const second = await ann.watch(id);
    const answers = await Promise.all([ann.tab.tryRoll(0, "twin"), second.tryRoll(0, "twin")]);
    expect(answers[0]).toMatchObject({ type: "moved" });
    expect(answers[1]).toEqual(answers[0]);
    expect((await ann.snapshot(id)).turn).toBe(1);
  });

  test("after the end, and from the archive, gives the first result", async () => {
    const { id, ann } = await playGame(site);
    const move = ann.tab.moves.find(({ seat }) => seat === 0)!;
    expect(await ann.tab.tryRoll(move.turn, move.request_id!)).toEqual(move);
    await archivedGame(site, id);
    expect(await (await ann.watch(id)).tryRoll(move.turn, move.request_id!)).toEqual(move);
    expect(await ann.tab.tryRoll()).toMatchObject({ code: "not_playing" });
  });

  test("counts for one user and one game only", async () => {
    const game = await startGame(site, ENDLESS);
    const [first, second] = [mover(game), waiter(game)];
    await first.tab.roll("same");
    await second.tab.until((table) => table.turn === 1);
    expect(await second.tab.roll("same")).toMatchObject({ turn: 1 });

    const { id } = await first.post("/games", ENDLESS);
    await first.post(`/games/${id}/seats`, { name: "Cousin" });
    await first.post(`/games/${id}/start`);
    expect(await (await first.watch(id)).roll("same")).toMatchObject({ game: id, turn: 0 });
  });
});

test("two tabs that roll just as the clock runs out make one move, the same in both", async () => {
  // With eight seats, none can miss three turns here.
  const { id, ann } = await startGame(site, { board: { size: 500 }, names: ["Ann"], extraSeats: 7, turn_seconds: 1 });
  const tabs = [await ann.watch(id), await ann.watch(id)];
  for (const lateByMs of [-5, 20, 60, 120]) {
    const { turn, deadline } = ann.tab.table;
    await sleep(Math.max(0, deadline! + lateByMs - Date.now()));
    const answers = await Promise.all(tabs.map((tab) => tab.tryRoll(turn)));
    await Promise.all([ann.tab, ...tabs].map((tab) => tab.until((table) => table.turn > turn)));

    const move = ann.tab.moves[turn]!;
    expect(answers.filter(isMove)).toEqual(move.by === "clock" ? [] : [move]);
    for (const refusal of answers.filter((answer) => !isMove(answer))) expect(refusal.code).toBe("stale_turn");
    for (const tab of tabs) {
      expect(tab.socket.messages.filter((message) => message.turn === turn)).toEqual([move]);
    }
  }
});
