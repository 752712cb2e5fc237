import { expect } from "vitest";
import { guests, type Client, type Player } from "./client";
import { serpentine } from "./commands";
import type { Site } from "./http";
import { turnOf, type GameRecord, type Table } from "./protocol";
import type { Tab } from "./tab";
import { range } from "./waiting";

/** Options of `serve` for tests that are not about the limits or the pace. */
export const BRISK = ["--no-rate-limits", "--bot-delay-ms", "0"];

/** The same, with nobody moving for a player who is away, however long a restart takes. */
export const NO_STAND_INS = [...BRISK, "--stand-in-ms", "600000"];

/** A die that shows only this face. */
export const always = (face: number) => ({ weights: range(6, 1).map((side) => (side === face ? 1 : 0)) });

/** A game that will not end by itself during a test: everyone moves one cell a turn. */
export const ENDLESS = { board: { size: 10_000 }, rules: { dice: always(1) } };

/** A game with a fair die that ends in a handful of turns. */
export const SHORT = { board: { size: 10 }, rules: { finish: "pass", extra_turn: "none" } };

export interface Setup {
  /** By default Ann, who hosts, and Ben. */
  names?: string[];
  /** Those who have already signed in, in place of new guests with those names. */
  people?: Player[];
  /** Further seats on the host's device. */
  extraSeats?: number;
  /** Their levels, or a number of easy ones. */
  bots?: number | string[];
  board?: object | string;
  rules?: object | string;
  /** No clock by default. */
  turn_seconds?: number;
}

export type Participant = Player & { tab: Tab; seed: string };

export interface Game {
  id: string;
  path: string;
  /** As published before anyone sent a seed. */
  commitment: string;
  /** In the order of their seats. */
  players: Participant[];
  ann: Participant;
  ben: Participant;
}

/** Players watch before they join, so that a short hold cannot take a seat while the room is being filled. */
export async function fillRoom(site: Site, setup: Setup = {}): Promise<Game> {
  const { names = ["Ann", "Ben"], people: known, extraSeats = 0, bots = 0, ...settings } = setup;
  const people = known ?? (await guests(site, ...names));
  const host = people[0]!;
  const { id, commitment } = await host.post("/games", { seats: 8, turn_seconds: 0, ...settings });
  const path = `/games/${id}`;

  const players: Participant[] = [];
  for (const person of people) {
    const seed = `seed-${person.user.id}`;
    players.push(Object.assign(person, { seed, tab: await person.watch(id) }));
    await person.post(`${path}/join`, { client_seed: seed });
  }
  for (const number of range(extraSeats, 1)) await host.post(`${path}/seats`, { name: `Cousin ${number}` });
  const levels = typeof bots === "number" ? range(bots).map(() => "easy") : bots;
  for (const bot of levels) await host.post(`${path}/seats`, { bot });

  const isReady = ({ seats }: Table) =>
    seats.length === people.length + extraSeats + levels.length && seats.every((seat) => seat.present);
  await Promise.all(players.map(({ tab }) => tab.until(isReady)));
  return { id, path, commitment, players, ann: players[0]!, ben: players[1]! };
}

export async function start(game: Game): Promise<Game> {
  await game.ann.post(`${game.path}/start`);
  await Promise.all(game.players.map(({ tab }) => tab.until((table) => table.status !== "waiting")));
  return game;
}

export const startGame = async (site: Site, setup?: Setup) => start(await fillRoom(site, setup));

export function isTurnOf(player: Player, { seats, next_seat }: Table): boolean {
  return next_seat !== null && seats[next_seat]!.user?.id === player.user.id;
}

export const mover = (game: Game) => game.players.find((player) => isTurnOf(player, game.ann.tab.table))!;
export const waiter = (game: Game) => game.players.find((player) => !isTurnOf(player, game.ann.tab.table))!;

/** Rolls whenever it is the player's turn and spends any item that it can, until the game ends or the table is as wanted. */
export async function keepRolling(player: Participant, isDone: (table: Table) => boolean = () => false): Promise<void> {
  const { tab } = player;
  for (;;) {
    const table = await tab.until((table) => tab.ended || isDone(table) || isTurnOf(player, table));
    if (table.end_reason !== null || isDone(table)) return;
    const answer = await (table.thrown ? tab.choose(table.thrown.options.at(-1)!.item) : tab.tryRoll(table.turn));
    // A clock or a departure may get there first.
    if (answer.type === "error") expect(["stale_turn", "not_your_turn", "not_playing"]).toContain(answer.code);
    await tab.until(({ version }) => version >= answer.version!);
  }
}

/** Everyone rolls until that many turns have been played, or to the end. */
export async function play(game: Game, turns = Infinity): Promise<Game> {
  await Promise.all(game.players.map((player) => keepRolling(player, (table) => table.turn >= turns)));
  return game;
}

export const playGame = async (site: Site, setup: Setup = SHORT) => play(await startGame(site, setup));

/** Sends rolls without waiting in between. The tab's user must hold every seat. */
export async function rollInBulk(tab: Tab, count: number): Promise<void> {
  const turns = range(count, tab.table.turn);
  for (const turn of turns) {
    tab.socket.send({ type: "roll", game: tab.game, expected_turn: turn, request_id: `bulk-${turn}` });
  }
  await tab.until((table) => table.turn > turns.at(-1)!);
}

/** Gives the players new tabs, as after a restart. */
export async function reconnect(...players: Participant[]): Promise<void> {
  await Promise.all(players.map(async (player) => (player.tab = await player.watch(player.tab.game))));
}

/** The record of an ended game, which `serpentine verify` accepts against what the host saved beforehand. */
export async function verifiedRecord(game: Game, reader: Client = game.ann): Promise<GameRecord> {
  const record = await reader.record(game.id);
  const saved = ["--commitment", game.commitment, "--client-seed", game.ann.seed];
  const { code, stdout, stderr } = await serpentine(["verify", "-", ...saved], { input: JSON.stringify(record) });
  expect(code, stdout + stderr).toBe(0);
  return record;
}

export const turnsSeenBy = (tab: Tab) => tab.moves.map(turnOf);
