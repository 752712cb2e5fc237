import { describe, expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Client, guests, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { play, startGame } from "../support/games";
import { expectRatedOnce, leaderboard, profileOf, ratingChanges, ratingsAfter } from "../support/profiles";
import { decideMatch, enqueue, PATIENT, RANKED, resign, startMatch, tableOf } from "../support/quick-play";
import { eventually, range } from "../support/waiting";

// A deployment has one queue, so these tests take turns.
const site = sharedDeployment(PATIENT);

/** Everyone's rating after a ranked game in which they finished in this order. */
async function rate(...people: Player[]): Promise<number[]> {
  const { id, players } = await decideMatch(people, RANKED);
  await Promise.all(players.map(({ tab }) => tab.socket.close()));
  return ratingsAfter(id, people);
}

describe("a first ranked game", () => {
  test.for([[[1532, 1468]], [[1532, 1500, 1468]], [[1532, 1511, 1489, 1468]]] as const)(
    "gives %j, with the first to quit last",
    async ([expected]) => {
      const people = await guests(site, ...expected.map((rating) => `To be ${rating}`));
      expect(await rate(...people)).toEqual(expected);
    },
  );

  test("costs a quitter even if they were ahead, and is not rated until it has ended", async () => {
    const game = await play(await startMatch(await guests(site, "Ann", "Ben", "Cy"), RANKED), 4);
    const { seats } = await game.ann.snapshot(game.id);
    const positionOf = (player: Player) => seats.find(({ user }) => user!.id === player.id)!.position;
    const leaderFirst = [...game.players].sort((one, other) => positionOf(other) - positionOf(one));
    await resign(game.id, leaderFirst[0]!);
    expect(await ratingChanges(site, game.id)).toEqual([]);
    await resign(game.id, leaderFirst[1]!);
    expect(await ratingsAfter(game.id, leaderFirst)).toEqual([1468, 1500, 1532]);
  });

  test("that is played to the end is rated by its ranks", async () => {
    const { id, players, ann } = await play(await startMatch(await guests(site, "Ann", "Ben"), RANKED));
    expect(await ratingsAfter(id, players)).toEqual(ann.tab.table.seats.map(({ rank }) => (rank === 1 ? 1532 : 1468)));
  });
});

test("classic matches and private games with power-ups are not rated", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const classic = await decideMatch([ann, ben]);
  const room = await startGame(site, { people: [ann, ben], board: "power", rules: "power" });
  await resign(room.id, ben);
  for (const { id } of [classic, room]) {
    await archivedGame(site, id);
    expect(await ratingChanges(site, id)).toEqual([]);
  }
  expect(await profileOf(ann)).toMatchObject({ rating: null, rating_history: [], classic: { games: 1, wins: 1 } });
  expect(await ann.refusal("POST", "/games", { rated: true })).toMatchObject({ status: 400 });
});

test("a rating moves half as fast after ten games, and then leads the provisional ones", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const ratings = new Map([ann, ben].map((player) => [player, 1500]));
  for (const played of range(11)) {
    // They win by turns, and so stay within each other's window.
    const [winner, loser] = played % 2 === 0 ? [ann, ben] : [ben, ann];
    const [won, lost] = [ratings.get(winner)!, ratings.get(loser)!];
    const change = (played < 10 ? 64 : 32) / (1 + 10 ** ((won - lost) / 400));
    expect(await rate(winner, loser), `after ${played} games`).toEqual([won + change, lost - change].map(Math.round));
    ratings.set(winner, won + change).set(loser, lost - change);
    expect((await profileOf(ann)).rating).toEqual({
      rating: Math.round(ratings.get(ann)!),
      games: played + 1,
      provisional: played < 9,
    });
  }

  const [newcomer, other] = await guests(site, "Newcomer", "Other");
  await rate(newcomer, other);
  const players = await eventually(async () => {
    const players = await leaderboard(site);
    expect(players).toContainEqual({
      rank: expect.any(Number),
      user: newcomer.user,
      rating: 1532,
      games: 1,
      provisional: true,
    });
    return players;
  });
  expect(players.slice(0, 2)).toEqual(
    [ann, ben].map((player, index) => ({
      rank: index + 1,
      user: player.user,
      rating: Math.round(ratings.get(player)!),
      games: 11,
      provisional: false,
    })),
  );
  const provisional = players.slice(2).map(({ rating }) => rating);
  expect(provisional).toEqual([...provisional].sort((one, other) => other - one));
});

test("players who are far apart are matched only once the window has widened", async () => {
  const [strong, weak] = await guests(site, "Strong", "Weak");
  await rate(strong, weak);
  await rate(strong, weak);
  expect(await rate(strong, weak)).toEqual([1580, 1420]);

  const { ticket } = await enqueue(strong, RANKED);
  await enqueue(weak, RANKED);
  const { starts_at } = await strong.snapshot(await tableOf([strong, weak]));
  const matchedAt = starts_at! - 600_000;
  expect(matchedAt - ticket!.since).toBeGreaterThanOrEqual(((160 - 100) / 25) * 1000);
});

test("the chances in a rated game go to nobody until it ends, since a player can watch signed out", async () => {
  const watchChances = async (client: Client, game: string) => {
    const socket = await client.connect();
    await socket.ask({ type: "watch", game, chances: true }, { type: "snapshot" });
    return socket;
  };
  const game = await startMatch(await guests(site, "Ann", "Ben"), RANKED);
  const sockets = [await watchChances(game.ann, game.id), await watchChances(new Client(site), game.id)];
  // An unrated game on the same board shows that the forecaster is ready, so that silence means something.
  const unrated = await startGame(site, { board: "power", rules: "power" });
  for (const node of site.nodes) await (await watchChances(new Client(node), unrated.id)).next({ type: "chances" });
  await play(game, 2);
  for (const socket of sockets) {
    await socket.next({ type: "moved", turn: 1 });
    expect(await socket.received("chances")).toEqual([]);
  }
  await resign(game.id, game.ben);
  await (await watchChances(game.ann, game.id)).next({ type: "chances" });
});

test("games that end around a crash are each rated once", async () => {
  const games = [];
  while (games.length < 3) games.push(await startMatch(await guests(site, "Winner", "Loser"), RANKED));
  const [before, during, after] = games;
  await resign(before!.id, before!.ben);
  await ratingsAfter(before!.id, before!.players);
  await resign(during!.id, during!.ben);
  await site.restart("SIGKILL");
  await resign(after!.id, after!.ben);
  await site.restart("SIGKILL");

  for (const { id, ann, ben } of games) {
    await ratingsAfter(id, [ann, ben]);
    await expectRatedOnce(ann, id, 1532);
    await expectRatedOnce(ben, id, 1468);
  }
});
