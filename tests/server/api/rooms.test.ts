import { describe, expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, fillRoom, start, startGame } from "../support/games";
import type { ReplyTo, Table } from "../support/protocol";
import { atOnce } from "../support/waiting";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);
const namesAt = (table: Table) => table.seats.map((seat) => seat.name);

describe("a new room", () => {
  test("seats its host, with the classic game by default", async () => {
    const ann = await signIn(site, "Ann");
    const room = await ann.post("/games");
    expect(room).toMatchObject({
      id: expect.stringMatching(/^[0-9a-f]{32}$/),
      commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
      status: "waiting",
      turn: 0,
      next_seat: null,
      capacity: 4,
      turn_seconds: 30,
      hold_seconds: 300,
      host: ann.user.id,
      board: { name: "Classic", size: 100 },
      rules: { finish: "exact", extra_turn: "six" },
      seats: [{ name: "Ann", user: ann.user, position: 0, control: "human" }],
    });
    expect(await stranger.snapshot(room.id)).toEqual(room);
    expect(await ann.unfinishedGames()).toEqual([room.id]);
  });

  test("can have any listed board, and rules by name", async () => {
    const ann = await signIn(site, "Ann");
    const { boards } = await stranger.get<ReplyTo<"GET /boards">>("/boards");
    expect(boards.map(({ id }) => id)).toEqual(expect.arrayContaining(["classic", "milton-bradley", "little"]));
    for (const { id, board } of boards) {
      expect(await ann.post("/games", { board: id, rules: "basic" })).toMatchObject({
        board,
        rules: { extra_turn: "none" },
      });
    }
  });

  test("is found by its code in any letter case, until it starts", async () => {
    const game = await fillRoom(site);
    const { code } = game.ann.tab.table;
    expect(code).toMatch(/^[2-9A-HJKMNP-Z]{6}$/);
    expect((await stranger.get(`/codes/${code}`)).id).toBe(game.id);
    expect((await stranger.get(`/codes/${code!.toLowerCase()}`)).id).toBe(game.id);
    await start(game);
    expect(await stranger.refusal("GET", `/codes/${code}`)).toMatchObject({ status: 404, code: "not_found" });
  });
});

describe("joining", () => {
  test("twice, even at once, keeps one seat and sets its seed", async () => {
    const { id, path, ann } = await fillRoom(site, { names: ["Ann"] });
    const ben = await signIn(site, "Ben");
    await atOnce(4, () => ben.post(`${path}/join`, { client_seed: "first" }));
    const { seats } = await ben.post(`${path}/join`, { client_seed: "second" });
    expect(seats).toMatchObject([{ user: ann.user }, { user: ben.user, client_seed: "second" }]);
    expect(await ben.unfinishedGames()).toEqual([id]);
  });

  test("gives the last seat to just one of those who race for it", async () => {
    const room = await (await signIn(site, "Ann")).post("/games", { seats: 2 });
    const rivals = await atOnce(6, (index) => signIn(site, `Rival ${index}`));
    const replies = await Promise.all(rivals.map((rival) => rival.call("POST", `/games/${room.id}/join`)));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(replies.filter(({ status, text }) => status === 409 && text.includes("room_full"))).toHaveLength(5);
    expect((await stranger.snapshot(room.id)).seats).toHaveLength(2);
  });

  test("after the start is refused to a newcomer, and cannot change a player's seed", async () => {
    const { path, ben } = await startGame(site, ENDLESS);
    const late = await signIn(site, "Late");
    expect(await late.refusal("POST", `${path}/join`)).toMatchObject({ status: 409, code: "already_started" });
    const { seats } = await ben.post(`${path}/join`, { client_seed: "better-luck" });
    expect(seats).toMatchObject([{ name: "Ann" }, { name: "Ben", client_seed: ben.seed }]);
  });
});

describe("seats", () => {
  test("can be added for one device and for bots, up to the room's capacity", async () => {
    const { path, ann, ben } = await fillRoom(site, { bots: 4 });
    await ben.post(`${path}/seats`, { name: "Gran" });
    const { seats } = await ann.post(`${path}/seats`, { bot: "hard" });
    expect(seats.slice(6)).toMatchObject([
      { name: "Gran", user: ben.user, control: "human", bot: null },
      { user: null, control: "bot", bot: "hard", present: true },
    ]);
    expect(new Set(seats.map((seat) => seat.name)).size).toBe(8);
    expect(await ann.refusal("POST", `${path}/seats`, { bot: "easy" })).toMatchObject({ code: "room_full" });
    expect(await ben.refusal("POST", `${path}/seats`, { name: "Pop" })).toMatchObject({ code: "room_full" });
  });

  test("are added and freed only by those entitled to", async () => {
    const { id, path, ann, ben } = await fillRoom(site, { bots: 1 });
    const outsider = await signIn(site, "Outsider");
    const before = await stranger.snapshot(id);
    expect(await ben.refusal("POST", `${path}/seats`, { bot: "easy" })).toMatchObject({ code: "not_host" });
    expect(await ben.refusal("DELETE", `${path}/seats/2`)).toMatchObject({ status: 403, code: "not_host" });
    expect(await ann.refusal("DELETE", `${path}/seats/1`)).toMatchObject({ status: 403, code: "not_seated" });
    expect(await ann.refusal("DELETE", `${path}/seats/5`)).toMatchObject({ status: 404, code: "not_found" });
    expect(await outsider.refusal("POST", `${path}/seats`, { name: "Pal" })).toMatchObject({ code: "not_seated" });
    expect(await outsider.refusal("POST", `${path}/leave`)).toMatchObject({ code: "not_seated" });
    expect(await stranger.snapshot(id)).toEqual(before);
  });

  test("move down when one is freed", async () => {
    const { path, ann, ben } = await fillRoom(site, { extraSeats: 2, bots: 1 });
    await ann.succeed("DELETE", `${path}/seats/4`);
    expect(namesAt(await ann.succeed("DELETE", `${path}/seats/2`))).toEqual(["Ann", "Ben", "Cousin 2"]);
    expect(namesAt((await ben.tab.next({ type: "unseated", seat: 2 })).table!)).toEqual(["Ann", "Ben", "Cousin 2"]);
  });
});

describe("leaving", () => {
  test("passes the room to the next player, with all of a host's powers", async () => {
    const { path, ann, ben } = await fillRoom(site, { ...ENDLESS, extraSeats: 1 });
    const room = await ann.post(`${path}/leave`);
    expect(room).toMatchObject({ host: ben.user.id, seats: [{ name: "Ben" }] });
    await ben.tab.next({ type: "host_changed", user: ben.user.id });
    expect(await ann.unfinishedGames()).toEqual([]);
    expect(await ann.refusal("POST", `${path}/start`)).toMatchObject({ code: "not_host" });

    await ben.post(`${path}/seats`, { bot: "easy" });
    await ben.post(`${path}/start`);
    expect(await ben.post(`${path}/pause`)).toMatchObject({ status: "playing", paused: true });
  });

  test("as the last person aborts the room and frees its code", async () => {
    const { id, path, ann } = await fillRoom(site, { names: ["Ann"], bots: 1 });
    const room = await ann.post(`${path}/leave`);
    expect(room).toMatchObject({ status: "aborted", end_reason: "abandoned" });
    expect(await stranger.refusal("GET", `/codes/${room.code}`)).toMatchObject({ code: "not_found" });
    expect(await ann.refusal("POST", `${path}/join`)).toMatchObject({ status: 409 });
    expect((await stranger.record(id)).server_seed).toMatch(/^[0-9a-f]{64}$/);
  });
});

describe("starting", () => {
  test("takes the host and two seats, and happens once", async () => {
    const { path, ann } = await fillRoom(site, { names: ["Ann"] });
    expect(await ann.refusal("POST", `${path}/start`)).toMatchObject({ status: 409, code: "too_few_players" });
    const ben = await signIn(site, "Ben");
    await ben.post(`${path}/join`);
    expect(await ben.refusal("POST", `${path}/start`)).toMatchObject({ status: 403, code: "not_host" });
    const replies = await atOnce(3, () => ann.call("POST", `${path}/start`));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect(await ben.refusal("POST", `${path}/leave`)).toMatchObject({ code: "already_started" });
  });

  test("publishes all that a player needs to check the dice later", async () => {
    const { id, commitment, ann, ben } = await startGame(site, { bots: 1 });
    const { board, rules, first_seat } = await stranger.record(id);
    expect(await ben.tab.next({ type: "started" })).toMatchObject({
      commitment,
      board,
      rules,
      first_seat,
      client_seeds: [ann.seed, ben.seed, ""],
      seats: [{ user: ann.user }, { user: ben.user }, { bot: "easy" }],
    });
  });
});
