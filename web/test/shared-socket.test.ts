import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LINGER_MS, RESEND_MS, SharedSocket } from "../src/live/shared-socket";
import { gameTopic, tournamentTopic } from "../src/live/topics";
import { FakeNetwork } from "./fake-network";

let network: FakeNetwork;
let socket: SharedSocket;

const follow = (game: string, chances = false) => socket.follow(gameTopic(game, chances), {});
const openSockets = () => network.sockets.filter(({ closed }) => !closed).length;

beforeEach(() => {
  vi.useFakeTimers();
  network = new FakeNetwork();
  socket = new SharedSocket(network);
});

afterEach(() => void vi.clearAllTimers());

describe("a visitor", () => {
  test("has a socket only while something is followed, and keeps it from one page to the next", () => {
    socket.listen({});
    socket.changeUser(false);
    expect(network.sockets).toEqual([]);

    follow("first").close();
    const second = follow("second");
    vi.advanceTimersByTime(LINGER_MS);
    expect([network.sockets.length, openSockets()]).toEqual([1, 1]);

    second.close();
    vi.advanceTimersByTime(LINGER_MS);
    expect([openSockets(), vi.getTimerCount()]).toEqual([0, 0]);
  });

  test("who signs in gets another socket, which follows the same", () => {
    follow("game");
    network.latest.accept();
    socket.changeUser(true);
    network.latest.accept();
    expect(network.sockets.map(({ closed }) => closed)).toEqual([true, false]);
    expect(network.latest.sent("watch")).toEqual([{ type: "watch", game: "game" }]);
  });
});

describe("a user's socket", () => {
  beforeEach(() => {
    socket.changeUser(true);
    network.latest.accept();
  });

  test("unwatches a game with its last follower, and stays open", () => {
    const [first, second] = [follow("game"), follow("game")];
    first.close();
    first.close();
    expect(network.latest.sent("unwatch")).toEqual([]);
    second.close();
    vi.advanceTimersByTime(LINGER_MS);
    expect(network.latest.sent("unwatch")).toEqual([{ type: "unwatch", game: "game" }]);
    expect([network.latest.sent("watch").length, openSockets()]).toEqual([2, 1]);
  });

  test("keeps one follower's chances when another comes", () => {
    follow("game", true);
    follow("game");
    expect(network.latest.sent("watch").at(-1)).toEqual({ type: "watch", game: "game", chances: true });
  });

  test("asks once on a new connection for each thing that is still followed", () => {
    for (const game of ["kept", "kept", "other"]) follow(game);
    const left = follow("left");
    network.latest.drop();
    left.close();
    vi.advanceTimersToNextTimer();
    network.latest.accept();
    expect(network.latest.sent("watch")).toMatchObject([{ game: "kept" }, { game: "other" }]);
    expect(socket.status).toEqual({ connections: 2, offline: false });
  });

  test("repeats only the watches that are unanswered", () => {
    follow("answered");
    follow("ignored");
    network.latest.deliver({ type: "snapshot", game: "answered" });
    vi.advanceTimersByTime(RESEND_MS);
    expect(network.latest.sent("watch").slice(2)).toMatchObject([{ game: "ignored" }]);
  });

  test("gives each view of a tournament its own pages, and all of them its refusals", () => {
    const heard = [0, 50].map((from) => {
      const received = vi.fn();
      socket.follow(tournamentTopic("cup", { view: "standings", from, count: 50 }), { received });
      return received;
    });
    for (const tournament of ["cup", "other"]) {
      network.latest.deliver({ type: "tournament", tournament, view: "standings", from: 50, count: 50 });
      network.latest.deliver({ type: "error", tournament, code: "damaged" });
    }
    expect(heard.map(({ mock }) => mock.calls.map(([{ type }]) => type))).toEqual([["error"], ["tournament", "error"]]);
  });

  test("tells a follower who comes while it is down", () => {
    const lost = vi.fn();
    network.latest.drop();
    socket.follow(gameTopic("game", false), { lost });
    expect(lost).toHaveBeenCalledOnce();
  });

  test("closes when they sign out", () => {
    socket.changeUser(false);
    expect([openSockets(), vi.getTimerCount()]).toEqual([0, 0]);
  });
});
