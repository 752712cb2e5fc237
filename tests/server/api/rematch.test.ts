import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, SHORT, playGame, startGame } from "../support/games";

const site = sharedDeployment(BRISK);

test("a rematch keeps the settings, the bots and each device's seats, and has a new seed", async () => {
  const game = await playGame(site, { ...SHORT, extraSeats: 1, bots: 1, turn_seconds: 600 });
  const { path, ann, ben } = game;
  const { board, rules } = await ann.snapshot(game.id);
  expect(await ann.refusal("GET", `${path}/rematch`)).toMatchObject({ status: 404, code: "not_found" });

  const opened = await ben.post(`${path}/rematch`);
  expect(opened).toMatchObject({ status: "waiting", host: ben.user.id, board, rules, turn_seconds: 600, capacity: 8 });
  expect(opened.id).not.toBe(game.id);
  expect(opened.commitment).not.toBe(game.commitment);
  expect((await ann.get(`${path}/rematch`)).seats).toHaveLength(2);

  expect((await ann.post(`${path}/rematch`)).seats).toMatchObject([
    { name: "Ben", client_seed: "" },
    { bot: "easy" },
    { name: "Ann", client_seed: "" },
    { name: "Cousin 1", user: ann.user },
  ]);
});

test("someone who asks only to join opens no rematch", async () => {
  const { path, ann, ben } = await playGame(site);
  expect(await ann.refusal("POST", `${path}/rematch`, { only_join: true })).toMatchObject({ code: "not_found" });
  const { id } = await ben.post(`${path}/rematch`);
  expect(await ann.post(`${path}/rematch`, { only_join: true })).toMatchObject({ id, host: ben.user.id });
});

test("the players hear of a rematch, and spectators do not", async () => {
  const { id, path, ann, ben } = await playGame(site);
  const spectator = await (await signIn(site, "Spectator")).watch(id);
  await archivedGame(site, id);
  const room = await ann.post(`${path}/rematch`);
  expect(await ben.tab.next({ type: "rematch" })).toEqual({ type: "rematch", game: id, next: room.id });
  await spectator.socket.flush();
  expect(JSON.stringify(spectator.socket.messages)).not.toContain(room.id);
});

test("requests at the same moment, from two tabs each, make one room with one seat each", { repeats: 9 }, async () => {
  const { path, ann, ben } = await playGame(site);
  const rooms = await Promise.all([ann, ben, ann, ben].map((player) => player.post(`${path}/rematch`)));
  const id = rooms[0]!.id;
  expect(rooms.map((room) => room.id)).toEqual([id, id, id, id]);
  expect((await ann.snapshot(id)).seats.map((seat) => seat.name).sort()).toEqual(["Ann", "Ben"]);
  expect(await ann.unfinishedGames()).toEqual([id]);
  expect(await ben.unfinishedGames()).toEqual([id]);
});

test("a rematch that was given up does not stand in the way of another", async () => {
  const { path, ann, ben } = await playGame(site);
  const abandoned = await ann.post(`${path}/rematch`);
  await ann.post(`/games/${abandoned.id}/leave`);
  const room = await ben.post(`${path}/rematch`);
  expect(room).toMatchObject({ status: "waiting", seats: [{ name: "Ben" }] });
  expect((await ann.post(`${path}/rematch`)).id).toBe(room.id);
});

test("only a player of an ended game can have a rematch", async () => {
  const { path, ann } = await startGame(site);
  expect(await ann.refusal("POST", `${path}/rematch`)).toMatchObject({ status: 409, code: "not_finished" });
  await ann.post(`${path}/resign`);
  await ann.post(`${path}/rematch`);
  const outsider = await signIn(site, "Outsider");
  expect(await outsider.refusal("POST", `${path}/rematch`)).toMatchObject({ status: 403, code: "not_seated" });
  expect(await outsider.refusal("GET", `${path}/rematch`)).toMatchObject({ status: 403, code: "not_seated" });
});
