import { expect } from "vitest";
import type { Player } from "./client";
import { BRISK, type Game, type Participant } from "./games";
import type { QueueState } from "./lobby-protocol";
import type { BodyOf } from "./protocol";
import { eventually } from "./waiting";

/** Options of `serve` under which a match waits for every seed. */
export const PATIENT = [...BRISK, "--start-after-ms", "600000"];

export type Wish = BodyOf<"POST /queue">;

export const RANKED: Wish = { mode: "ranked" };

export const enqueue = (player: Player, wish: Wish = {}) => player.post<QueueState>("/queue", wish);
export const queueOf = (player: Player) => player.get<QueueState>("/queue");

/** Waits for the player to be matched, and gives the game's id. */
export function matchOf(player: Player): Promise<string> {
  return eventually(async () => {
    const { game } = await queueOf(player);
    expect(game, `the match of ${player.user.name}`).not.toBeNull();
    return game!;
  });
}

/** Waits for a match, which must seat these people and no others. */
export async function tableOf(people: Player[]): Promise<string> {
  const id = await matchOf(people[0]!);
  const { seats } = await people[0]!.snapshot(id);
  expect(seats.map(({ user }) => user?.id).sort()).toEqual(people.map((person) => person.id).sort());
  return id;
}

/** Nobody else may be waiting for the same kind of game, since a deployment has one queue. */
export async function match(people: Player[], wish: Wish = {}): Promise<string> {
  await Promise.all(people.map((person) => enqueue(person, { seats: people.length, ...wish })));
  return tableOf(people);
}

/** Everyone follows the match and sends a seed, which starts it. Ann and Ben are the first two people. */
export async function takeSeats(id: string, people: Player[]): Promise<Game> {
  const path = `/games/${id}`;
  const { commitment, seats } = await people[0]!.snapshot(id);
  const arrive = async (person: Player): Promise<Participant> => {
    const player = Object.assign(person, { seed: `seed-${person.id}`, tab: await person.watch(id) });
    await player.post(`${path}/join`, { client_seed: player.seed });
    await player.tab.until(({ status }) => status === "playing");
    return player;
  };
  const arrived = await Promise.all(people.map(arrive));
  const players = seats.flatMap(({ user }) => arrived.filter((player) => player.id === user?.id));
  return { id, path, commitment, players, ann: arrived[0]!, ben: arrived[1]! };
}

export const startMatch = async (people: Player[], wish?: Wish) => takeSeats(await match(people, wish), people);

/** They resign in the order given. */
export async function resign(id: string, ...quitters: Player[]): Promise<void> {
  for (const quitter of quitters) await quitter.post(`/games/${id}/resign`);
}

/** An ended match, in which the people finished in the order given. */
export async function decideMatch(people: Player[], wish?: Wish): Promise<Game> {
  const game = await startMatch(people, wish);
  await resign(game.id, ...people.slice(1).reverse());
  await Promise.all(game.players.map(({ tab }) => tab.untilEnded()));
  return game;
}
