import { beforeAll, describe, expect, test } from "vitest";
import { sharedDeployment } from "../support/deployment";
import { always, BRISK, ENDLESS, fillRoom, mover, startGame, type Game } from "../support/games";

const site = sharedDeployment(BRISK);

describe("a bad request names its cause and changes nothing", () => {
  let room: Game;
  beforeAll(async () => {
    room = await fillRoom(site);
  });

  async function expectRefused(method: string, path: string, body: string | object | undefined, refusal: object) {
    const { id, ann } = room;
    const before = await ann.snapshot(id);
    expect(await ann.refusal(method, path.replace("ROOM", id), body)).toMatchObject(refusal);
    expect(await ann.snapshot(id)).toEqual(before);
    expect(await ann.unfinishedGames()).toEqual([id]);
  }

  test.each<[string, string | object, RegExp]>([
    ["/games", '{"seats": 4,}', /line 1, column 13.*comma/],
    ["/games", '{"seats": ', /ends too soon/],
    ["/games", '{"seats": 2, "seats": 3}', /"seats" is given twice/],
    ["/games", "[]", /object/],
    ["/games", "null", /object/],
    ["/games", Buffer.from('{"board": "\xff"}', "latin1"), /JSON/],
    ["/games", { seets: 4 }, /seets/],
    ["/games", { seats: 1 }, /seats.*2.*8/],
    ["/games", { seats: 9 }, /seats.*2.*8/],
    ["/games", { seats: 2.5 }, /seats/],
    ["/games", { seats: "4" }, /seats/],
    ["/games", { seats: 2 ** 32 + 2 }, /seats/],
    ["/games", { turn_seconds: -1 }, /turn_seconds/],
    ["/games", { turn_seconds: 601 }, /turn_seconds.*600/],
    ["/games", { board: "nowhere" }, /nowhere.*classic/],
    ["/games", { board: { size: 9 } }, /size/],
    ["/games", { board: { ladder: [] } }, /ladder/],
    ["/games", { board: { snakes: [[5, 20]] } }, /snake 5->20/],
    ["/games", { board: { ladders: [[10, 40]], snakes: [[40, 10]] } }, /10.*40/],
    ["/games", { rules: "nonesuch" }, /nonesuch/],
    ["/games", { rules: { finish: "nearly" } }, /nearly/],
    ["/games", { rules: { bumb: true } }, /bumb/],
    ["/games", { board: { size: 11 }, rules: { dice: always(2) } }, /never|cannot/],
    ["/games/ROOM/join", { client_seed: "two words" }, /seed/],
    ["/games/ROOM/join", { client_seed: "a".repeat(65) }, /64/],
    ["/games/ROOM/join", { seed: "a" }, /seed/],
    ["/games/ROOM/seats", {}, /name.*bot/],
    ["/games/ROOM/seats", { name: "Gran", bot: "easy" }, /name.*bot/],
    ["/games/ROOM/seats", { bot: "genius" }, /easy, medium or hard/],
    ["/games/ROOM/seats", { name: "Gran\u0007" }, /control character/],
    ["/games/ROOM/start", { now: true }, /now/],
    ["/games/ROOM/leave", "bye", /JSON/],
    ["/games/ROOM/resign", { seat: -1 }, /seat/],
    ["/games/ROOM/stand-in", {}, /seat/],
  ])("POST %s %j", (path, body, cause) => {
    return expectRefused("POST", path, body, {
      status: 400,
      code: "bad_request",
      message: expect.stringMatching(cause),
    });
  });

  test.each([
    ["DELETE", "/games/ROOM/seats/-1", 400, "bad_request"],
    ["DELETE", "/games/ROOM/seats/one", 400, "bad_request"],
    ["GET", "/socket", 400, "bad_request"],
    ["GET", "/nothing", 404, "not_found"],
    ["GET", "/games/not-an-id", 404, "not_found"],
    ["GET", `/games/${"0".repeat(32)}/record`, 404, "not_found"],
    ["POST", `/games/${"0".repeat(32)}/join`, 404, "not_found"],
    ["POST", `/games/${"0".repeat(32)}/rematch`, 404, "not_found"],
    ["GET", "/codes/", 404, "not_found"],
    ["GET", "/codes/000000", 404, "not_found"],
    ["GET", "/games/ROOM/start", 405, "method_not_allowed"],
    ["DELETE", "/games/ROOM", 405, "method_not_allowed"],
  ])("%s %s", (method, path, status, code) => expectRefused(method, path, undefined, { status, code }));
});

describe("a bad frame names its cause, changes nothing and leaves the socket usable", () => {
  let game: Game;
  beforeAll(async () => {
    game = await startGame(site, ENDLESS);
  });

  const roll = { type: "roll", game: "GAME", expected_turn: 0, request_id: "id" };

  test.each<[string | object, RegExp]>([
    ["", /empty/],
    ["roll", /JSON/],
    ["[]", /object/],
    [{}, /type/],
    [{ type: "teleport" }, /teleport/],
    [{ type: "watch" }, /game/],
    [{ type: "watch", game: 7 }, /game/],
    [{ ...roll, request_id: undefined }, /request_id/],
    [{ ...roll, request_id: "" }, /request_id/],
    [{ ...roll, request_id: 7 }, /request_id/],
    [{ ...roll, request_id: "a".repeat(65) }, /request_id.*64/],
    [{ ...roll, expected_turn: undefined }, /expected_turn/],
    [{ ...roll, expected_turn: -1 }, /expected_turn/],
    [{ ...roll, expected_turn: "0" }, /expected_turn/],
    [{ ...roll, expected_turn: 2 ** 32 }, /expected_turn/],
  ])("%j", async (frame, cause) => {
    const { socket, table } = mover(game).tab;
    socket.raw.send(typeof frame === "string" ? frame : JSON.stringify(frame).replace("GAME", game.id));
    const error = await socket.next({ type: "error" });
    expect(error).toMatchObject({ code: "bad_request", message: expect.stringMatching(cause) });
    expect(error).toHaveProperty("request_id");
    expect((await game.ann.snapshot(game.id)).version).toBe(table.version);
  });

  test("in binary", async () => {
    const { socket } = game.ann.tab;
    socket.raw.send(Buffer.from('{"type": "ping"}'));
    expect((await socket.next({ type: "error" })).message).toMatch(/text frames/);
  });

  test("about no game", async () => {
    const answer = await game.ann.tab.socket.ask({ type: "watch", game: "nothing" }, { game: "nothing" });
    expect(answer).toMatchObject({ type: "error", code: "not_found" });
    expect(answer).not.toHaveProperty("version");
  });
});

test("a client cannot choose its throw", async () => {
  const game = await startGame(site, ENDLESS);
  const frame = { type: "roll", game: game.id, expected_turn: 0, request_id: "語".repeat(64), faces: [6], to: 10_000 };
  const answer = await mover(game).tab.socket.ask(frame, { request_id: frame.request_id });
  expect(answer).toMatchObject({ type: "moved", faces: [1], to: 1 });
});
