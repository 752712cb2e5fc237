// Works a finished event out again from its games, by the rules in docs/playing.md.
import { expect } from "vitest";
import type { Client } from "./client";
import type { Round, RoundSeat, RoundTable, Standing, Tournament } from "./tournament-protocol";
import { readRound, type Cup } from "./tournaments";
import { range } from "./waiting";

const TOP_POINTS = 12;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const idsOf = (entrants: { user: { id: string } }[]) => entrants.map(({ user }) => user.id).sort();
const seatsIn = ({ tables }: Round) => tables.flatMap(({ seats }) => seats);
const byesIn = ({ byes }: Round) => byes.map((user) => ({ user }));

async function checkAgainstGame(reader: Client, id: string, round: number, { game, seats }: RoundTable): Promise<void> {
  const [snapshot, record] = await Promise.all([reader.get(`/games/${game}`), reader.record(game)]);
  expect(snapshot).toMatchObject({ tournament: id, round, status: "finished", rated: false });
  const positions = record.turns.at(-1)?.positions ?? seats.map(() => 0);
  const played = snapshot.seats.map(({ user, bot }, seat) => [user?.id ?? bot, record.ranks![seat], positions[seat]]);
  expect(seats.map(({ user, bot, place, position }) => [bot ?? user.id, place, position])).toEqual(played);
}

function checkTableSizes({ tables, byes }: Round, { table_size }: Tournament): void {
  const sizes = tables.map(({ seats }) => seats.length);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(Math.max(2, Math.max(...sizes) - 1));
  expect(Math.max(...sizes)).toBeLessThanOrEqual(table_size);
  expect(byes.length).toBe(table_size === 2 ? (sum(sizes) + byes.length) % 2 : 0);
}

/** Gives those who go on. */
function checkKnockoutTable({ seats }: RoundTable, { advance }: Tournament): RoundSeat[] {
  const [onward, out] = [seats.filter((seat) => seat.goes_on), seats.filter((seat) => !seat.goes_on)];
  expect(onward.length).toBe(Math.min(advance, seats.length - 1));
  expect(Math.max(...onward.map(({ place }) => place!))).toBeLessThanOrEqual(
    Math.min(...out.map(({ place }) => place!)),
  );
  return onward;
}

function checkSwissTable({ seats }: RoundTable): void {
  for (const { place, points } of seats) {
    const beaten = seats.filter((other) => other.place! > place!).length;
    const level = seats.filter((other) => other.place === place).length - 1;
    expect(points).toBe((TOP_POINTS * (beaten + level / 2)) / (seats.length - 1));
  }
}

function checkSwissStandings(standings: Standing[], rounds: Round[]): void {
  const tablesOf = new Map<string, RoundSeat[][]>(standings.map(({ user }) => [user.id, []]));
  for (const { seats } of rounds.flatMap(({ tables }) => tables)) {
    for (const { user } of seats) tablesOf.get(user.id)!.push(seats);
  }
  const pointsOf = new Map(standings.map(({ user, points }) => [user.id, points]));
  for (const { user, points, opponents, cells } of standings) {
    const met = tablesOf.get(user.id)!.flat();
    const own = met.filter((seat) => seat.user.id === user.id);
    const others = met.filter((seat) => seat.user.id !== user.id).map((seat) => pointsOf.get(seat.user.id)!);
    expect(points).toBe(sum(own.map((seat) => seat.points!)) + TOP_POINTS * (rounds.length - own.length));
    expect(cells).toBe(sum(own.map((seat) => seat.position)));
    expect(opponents).toBeCloseTo(others.length === 0 ? 0 : sum(others) / others.length, 1);
  }
  const sorted = [...standings].sort(
    (a, b) =>
      b.points - a.points || b.opponents - a.opponents || b.wins - a.wins || b.cells - a.cells || a.seed! - b.seed!,
  );
  expect(standings.map(({ rank }) => rank)).toEqual(sorted.map(({ rank }) => rank));
}

function checkKnockoutStandings(standings: Standing[], rounds: Round[]): void {
  const final = rounds.at(-1)!;
  expect(final).toMatchObject({ total: 1, byes: [] });
  expect(seatsIn(final).find(({ user }) => user.id === standings[0]!.user.id)?.place).toBe(1);
  const reached = standings.map((standing) => standing.reached);
  expect(reached).toEqual([...reached].sort((a, b) => b - a));
}

function checkPlaces(standings: Standing[], round: Round): void {
  const results = new Map<string, unknown>(seatsIn(round).map(({ user, place }) => [user.id, place]));
  for (const { id } of round.byes) results.set(id, "bye");
  const stated = standings.map(({ places }) => places[round.number - 1]);
  expect(stated).toEqual(standings.map(({ user }) => results.get(user.id) ?? null));
}

/** Waits for the end of an event to which everyone came and from which nobody withdrew, and checks all of it. */
export async function auditCup(cup: Cup): Promise<{ tournament: Tournament; rounds: Round[] }> {
  const tournament = await cup.until({ status: "finished" });
  const { standings, podium, format } = tournament;
  const rounds = await Promise.all(range(tournament.round, 1).map((n) => readRound(cup.organiser, cup.path, n)));

  expect(idsOf(standings.filter(({ bot }) => !bot))).toEqual(idsOf(cup.people));
  expect(standings.map(({ rank }) => rank)).toEqual(range(standings.length, 1));
  expect(podium).toEqual(standings.slice(0, 3));
  expect(rounds.length).toBe(tournament.total_rounds);
  const games = rounds.flatMap(({ tables }) => tables.map(({ game }) => game));
  expect(new Set(games).size).toBe(games.length);
  expect(tournament.rounds.flatMap((round) => round.games)).toEqual(games);

  let due = idsOf(standings);
  for (const round of rounds) {
    expect(idsOf([...seatsIn(round), ...byesIn(round)]), `One table or bye each in round ${round.number}`).toEqual(due);
    expect(seatsIn(round).filter(({ no_show }) => no_show)).toEqual([]);
    checkTableSizes(round, tournament);
    checkPlaces(standings, round);
    for (const table of round.tables) await checkAgainstGame(cup.organiser, cup.id, round.number, table);
    if (format === "swiss") round.tables.forEach(checkSwissTable);
    else if (round !== rounds.at(-1)) {
      due = idsOf([...round.tables.flatMap((table) => checkKnockoutTable(table, tournament)), ...byesIn(round)]);
    }
  }
  (format === "swiss" ? checkSwissStandings : checkKnockoutStandings)(standings, rounds);
  return { tournament, rounds };
}
