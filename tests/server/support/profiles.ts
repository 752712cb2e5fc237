import { expect } from "vitest";
import { Client, type Player } from "./client";
import type { Site } from "./http";
import type { History, Leaderboard, Profile, RatingChange, WatchList } from "./lobby-protocol";
import type { ReplyTo } from "./protocol";
import { eventually } from "./waiting";

export const profileOf = (player: Player, reader: Client = player) => reader.get<Profile>(`/users/${player.id}`);

export const historyOf = (player: Player, reader: Client = player) => reader.get<History>(`/users/${player.id}/games`);

export async function gamesInHistory(player: Player, reader?: Client): Promise<string[]> {
  return (await historyOf(player, reader)).games.map(({ id }) => id);
}

export const leaderboard = async (site: Site) => (await new Client(site).get<Leaderboard>("/leaderboard")).players;

export const watchList = (site: Site) => new Client(site).get<WatchList>("/watch");

export const gamesToWatch = async (site: Site) => (await watchList(site)).games.map(({ id }) => id);

export async function ratingChanges(site: Site, game: string): Promise<RatingChange[]> {
  return (await new Client(site).get<ReplyTo<"GET /games/{game}/ratings">>(`/games/${game}/ratings`)).changes;
}

/** Waits for the game to be rated, and gives these people's new ratings. */
export function ratingsAfter(game: string, people: Player[]): Promise<number[]> {
  return eventually(async () => {
    const changes = await ratingChanges(people[0]!.site, game);
    expect(changes, "the game's rating changes").toHaveLength(people.length);
    return people.map(({ id }) => changes.find(({ user_id }) => user_id === id)!.after);
  });
}

/** The player's one game is this rated one, and it has counted once. */
export async function expectRatedOnce(player: Player, game: string, rating: number): Promise<void> {
  expect(await profileOf(player)).toMatchObject({
    rating: { rating, games: 1 },
    rating_history: [{ game, rating }],
    power_ups: { games: 1 },
  });
  expect(await gamesInHistory(player)).toEqual([game]);
  expect(await player.unfinishedGames()).toEqual([]);
}
