import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Client, guests, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, relationsOf } from "../support/friends";
import { always, fillRoom, play, playGame, startGame } from "../support/games";
import type { History } from "../support/lobby-protocol";
import { gamesInHistory, gamesToWatch, historyOf, profileOf, ratingsAfter, watchList } from "../support/profiles";
import type { DiceStatistics } from "../support/protocol";
import { decideMatch, enqueue, matchOf, PATIENT, RANKED, resign, startMatch } from "../support/quick-play";
import { atOnce, eventually } from "../support/waiting";

const site = sharedDeployment([...PATIENT, "--stand-in-ms", "600000"]);
const stranger = new Client(site);

test("a profile and a history show a ranked game to anyone", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  expect(await profileOf(ann)).toMatchObject({ rating: null, rating_history: [], dice: [], relation: "self" });
  const game = await play(await startMatch([ann, ben], RANKED), 4);
  await resign(game.id, ben);
  await ratingsAfter(game.id, [ann, ben]);

  const { dice } = await ann.get<DiceStatistics>("/me/dice");
  expect(dice).toHaveLength(1);
  expect(await profileOf(ann, stranger)).toMatchObject({
    user: ann.user,
    registered: false,
    rating: { rating: 1532, games: 1, provisional: true },
    rating_history: [{ at: expect.any(Number), rating: 1532, game: game.id }],
    classic: { games: 0, wins: 0, expected_wins: 0 },
    power_ups: { games: 1, wins: 1, expected_wins: 0.5 },
    dice,
    relation: null,
    muted: false,
  });
  const seats = game.players.map(({ id, user }) => ({
    name: user.name,
    user_id: id,
    bot: null,
    rank: id === ann.id ? 1 : 2,
  }));
  const entry = {
    id: game.id,
    ended_at: expect.any(Number),
    board: expect.any(String),
    public: true,
    rated: true,
    power_ups: true,
  };
  expect(await historyOf(ben, stranger)).toEqual({
    games: [{ ...entry, rank: 2, rating_change: -32, seats }],
    next: null,
  });
});

test("a profile counts the ladders and snakes that the player met", async () => {
  const board = { size: 12, ladders: [[1, 7]], snakes: [[8, 2]] };
  const game = await playGame(site, { board, rules: { dice: { weights: [1, 1, 0, 0, 0, 0] }, finish: "pass" } });
  await archivedGame(site, game.id);
  const { turns, ranks } = await game.ann.record(game.id);
  for (const [seat, player] of game.players.entries()) {
    const jumps = turns.filter((turn) => turn.seat === seat).flatMap(({ via }) => via.map(({ kind }) => kind));
    const count = (wanted: string) => jumps.filter((kind) => kind === wanted).length;
    const wins = ranks![seat] === 1 ? 1 : 0;
    expect((await profileOf(player)).classic).toEqual({
      games: 1,
      wins,
      expected_wins: 0.5,
      ladders: count("ladder"),
      snakes: count("snake"),
    });
  }
});

test("a history comes 20 games at a time, with none lost or repeated among those that end together", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const ids: string[] = [];
  while (ids.length < 23) {
    const { id } = await ann.post("/games", { board: { size: 10 }, rules: { dice: always(1) } });
    await ben.post(`/games/${id}/join`);
    await ann.post(`/games/${id}/start`);
    ids.push(id);
  }
  await Promise.all(ids.map((id) => resign(id, ben)));
  await eventually(async () =>
    expect(await site.sql(`SELECT seat FROM players WHERE user_id = '${ann.id}'`)).toHaveLength(23),
  );

  const first = await historyOf(ann);
  const second = await ann.get<History>(`/users/${ann.id}/games?before=${encodeURIComponent(first.next!)}`);
  expect([first.games.length, second.games.length, second.next]).toEqual([20, 3, null]);
  const games = [...first.games, ...second.games];
  expect(games.map(({ id }) => id).sort()).toEqual(ids.sort());
  const endings = games.map(({ ended_at }) => ended_at);
  expect(endings).toEqual([...endings].sort((one, other) => other - one));
  expect(await historyOf(ann, stranger)).toEqual({ games: [], next: null });
  expect(await ann.refusal("GET", `/users/${ann.id}/games?before=yesterday`)).toMatchObject({ status: 400 });
});

test("an unknown user has no profile", async () => {
  for (const id of ["0".repeat(24), "server", "'%20OR%201=1"]) {
    expect(await stranger.refusal("GET", `/users/${id}`)).toMatchObject({ status: 404, code: "not_found" });
  }
});

test("the watch list has a public game while it is live", async () => {
  const game = await play(await startMatch(await guests(site, "Ann", "Ben"), RANKED), 3);
  const seats = (await stranger.snapshot(game.id)).seats.map(({ name, position }) => ({ name, position }));
  const listed = { games: [{ id: game.id, rated: true, power_ups: true, turn: 3, size: 100, seats }], total: 1 };
  await eventually(async () => expect(await watchList(site)).toEqual(listed));
  await resign(game.id, game.ben);
  await eventually(async () => expect(await watchList(site)).toEqual({ games: [], total: 0 }));
});

test("a private game, waiting, live or ended, is in no list that anyone else can read", async () => {
  const people = await guests(site, "Ann", "Ben");
  const [[ann], friend] = [people, await signIn(site, "Friend")];
  await befriend(ann, friend);
  const ended = await startGame(site, { people });
  await resign(ended.id, ann);
  const hidden = [ended, await fillRoom(site, { people }), await startGame(site, { people })];
  const open = await decideMatch(people);
  await Promise.all([ended, open].map(({ id }) => archivedGame(site, id)));
  expect(await gamesInHistory(ann)).toEqual([open.id, ended.id]);

  const later = await startMatch(await guests(site, "Cy", "Dee"));
  await eventually(async () => expect(await gamesToWatch(site)).toEqual([later.id]));
  for (const reader of [stranger, friend]) {
    expect(await gamesInHistory(ann, reader)).toEqual([open.id]);
    const seen = JSON.stringify([
      await profileOf(ann, reader),
      await relationsOf(friend),
      await friend.get("/account/export"),
    ]);
    for (const { id } of hidden) expect(seen).not.toContain(id);
  }
  await resign(later.id, later.ben);
});

test("the watch list shows 24 games at most, and counts them all", async () => {
  const people = await atOnce(50, () => signIn(site, "Guest"));
  await Promise.all(people.map((person) => enqueue(person)));
  await Promise.all(people.map(async (person) => person.post(`/games/${await matchOf(person)}/join`)));
  await eventually(async () => expect(await watchList(site)).toMatchObject({ total: 25, games: { length: 24 } }));
});
