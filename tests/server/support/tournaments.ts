import { expect } from "vitest";
import { signIn, type Client, type Player } from "./client";
import { play, SHORT, type Game } from "./games";
import type { Site } from "./http";
import { resign, takeSeats } from "./quick-play";
import type { Round, RoundTable, Standing, Tournament } from "./tournament-protocol";
import { atOnce, eventually } from "./waiting";

const LARGEST_PAGE = 256;

/** Every table of a round, however many pages that takes. */
export async function readRound(reader: Client, path: string, number: number): Promise<Round> {
  const page = (from: number) => reader.get<Round>(`${path}/rounds/${number}?from=${from}&count=${LARGEST_PAGE}`);
  const round = await page(0);
  for (let from = LARGEST_PAGE; from < round.total; from += LARGEST_PAGE)
    round.tables.push(...(await page(from)).tables);
  return round;
}

/** A tournament, with the people who have entered it. */
export class Cup {
  readonly path: string;

  constructor(
    readonly id: string,
    readonly organiser: Player,
    readonly people: Player[],
  ) {
    this.path = `/tournaments/${id}`;
  }

  read(reader: Client = this.organiser): Promise<Tournament> {
    return reader.get(this.path);
  }

  command(name: string, body?: object, caller: Client = this.organiser): Promise<Tournament> {
    return caller.post(`${this.path}/${name}`, body);
  }

  async refusal(name: string, body?: object, caller: Client = this.organiser): Promise<string> {
    return (await caller.refusal("POST", `${this.path}/${name}`, body)).code;
  }

  async standingOf(person: Player): Promise<Standing> {
    return (await this.read(person)).you!;
  }

  until(wanted: object): Promise<Tournament> {
    return eventually(async () => {
      const tournament = await this.read();
      expect(tournament).toMatchObject(wanted);
      return tournament;
    });
  }

  /** Waits for the round to be paired. */
  round(number: number): Promise<Round> {
    return eventually(() => readRound(this.organiser, this.path, number));
  }

  /** Those at the table, in the order in which they entered. */
  peopleAt({ seats }: RoundTable): Player[] {
    return this.people.filter(({ id }) => seats.some(({ user }) => user.id === id));
  }

  /** Everyone comes to their table, which starts the games. */
  async sitDown(number: number): Promise<Game[]> {
    const { tables } = await this.round(number);
    return Promise.all(tables.map((table) => takeSeats(table.game, this.peopleAt(table))));
  }

  async playRound(number: number): Promise<void> {
    await Promise.all((await this.sitDown(number)).map((game) => play(game)));
  }

  /** Ends the games by resignations, so that at each table people finish in the order in which they entered. */
  async decide(...games: Game[]): Promise<void> {
    const inOrderAt = ({ players }: Game) => this.people.filter((person) => players.some(({ id }) => id === person.id));
    await Promise.all(games.map((game) => resign(game.id, ...inOrderAt(game).slice(1).reverse())));
  }

  async decideRound(number: number): Promise<void> {
    await this.decide(...(await this.sitDown(number)));
  }
}

/** Short games with no clock and no breaks, unless the settings say otherwise. A number stands for that many guests. */
export async function openCup(
  site: Site,
  entrants: number | Player[],
  settings: object = {},
  by?: Player,
): Promise<Cup> {
  const organiser = by ?? (await signIn(site, "Organiser"));
  const people = Array.isArray(entrants) ? entrants : await atOnce(entrants, (index) => signIn(site, `P${index}`));
  const usual = { name: "Cup", ...SHORT, turn_seconds: 0, break_seconds: 0 };
  const cup = new Cup((await organiser.post("/tournaments", { ...usual, ...settings })).id, organiser, people);
  for (const person of people) await cup.command("join?brief=1", undefined, person);
  return cup;
}

export async function startCup(site: Site, entrants: number | Player[], settings?: object): Promise<Cup> {
  const cup = await openCup(site, entrants, settings);
  await cup.command("start");
  return cup;
}

export const namesIn = (entrants: { user: { name: string } }[]) => entrants.map(({ user }) => user.name);
