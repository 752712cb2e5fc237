import { describe, expect, test } from "vitest";
import { Client, guests } from "../support/client";
import { ownDeployment, sharedDeployment } from "../support/deployment";
import { ENDLESS, play, reconnect } from "../support/games";
import { PATIENT } from "../support/quick-play";
import { auditCup } from "../support/tournament-audit";
import type { Round } from "../support/tournament-protocol";
import { namesIn, openCup, startCup } from "../support/tournaments";
import { eventually, range } from "../support/waiting";

const site = sharedDeployment(PATIENT);

const sizesIn = ({ tables }: Round) => tables.map(({ seats }) => seats.length).sort();

describe.concurrent("a knockout", () => {
  test("of five at tables of two shares out its byes", async () => {
    const cup = await startCup(site, 5, { table_size: 2 });
    for (const round of range(3, 1)) await cup.playRound(round);
    const { rounds } = await auditCup(cup);
    expect(rounds.map(sizesIn)).toEqual([[2, 2], [2], [2]]);
    expect(rounds[0]!.byes).not.toEqual(rounds[1]!.byes);
  });

  test("sends the best two on from uneven tables, and ranks people by how far they came", async () => {
    const cup = await startCup(site, 7, { advance: 2 });
    await cup.playRound(1);
    await cup.decideRound(2);
    const { tournament, rounds } = await auditCup(cup);
    expect(rounds.map(sizesIn)).toEqual([[3, 4], [4]]);
    expect(namesIn(tournament.standings.slice(0, 4))).toEqual(namesIn(cup.peopleAt(rounds[1]!.tables[0]!)));
    expect(tournament.standings.slice(4).map(({ state }) => state)).toEqual(["out", "out", "out"]);
    expect(await cup.refusal("cancel")).toBe("not_playing");
  });

  test("sends on nobody who resigned, even from second place", async () => {
    const cup = await startCup(site, 6, { table_size: 3, advance: 2 });
    await cup.decideRound(1);
    expect(sizesIn(await cup.round(2))).toEqual([2]);
  });

  test("of bots alone plays itself out, power-ups included", async () => {
    const cup = await openCup(site, 0, { table_size: 3, rules: { finish: "pass", power_ups: true } });
    await cup.command("bots", { count: 10 });
    await cup.command("start");
    expect((await auditCup(cup)).rounds.map(sizesIn)).toEqual([[2, 2, 3, 3], [2, 2], [2]]);
  });
});

describe.concurrent("a Swiss event", () => {
  test("gives points by place, and everyone a table in every round", async () => {
    const cup = await startCup(site, 7, { format: "swiss", rounds: 2 });
    for (const round of [1, 2]) await cup.playRound(round);
    const { tournament } = await auditCup(cup);
    expect(tournament.standings.map(({ state }) => state)).toEqual(range(7).map(() => "done"));
  });

  test("of three at tables of two has each meet each, and rest once", async () => {
    const cup = await startCup(site, 3, { format: "swiss", table_size: 2 });
    for (const round of range(3, 1)) await cup.decideRound(round);
    const { tournament, rounds } = await auditCup(cup);
    expect(rounds.map(({ byes }) => byes[0]!.name).sort()).toEqual(["P0", "P1", "P2"]);
    expect(tournament.podium).toMatchObject([
      { user: { name: "P0" }, points: 36, opponents: 18 },
      { user: { name: "P1" }, points: 24, opponents: 24 },
      { user: { name: "P2" }, points: 12, opponents: 30 },
    ]);
  });

  test("seats the winners together after the break", async () => {
    const cup = await startCup(site, 4, { format: "swiss", table_size: 2, rounds: 2, break_seconds: 5 });
    await cup.decideRound(1);
    const { next_round_at, standings } = await cup.until({ round: 1, next_round_at: expect.any(Number) });
    const { tables } = await cup.round(2);
    expect(Date.now()).toBeGreaterThanOrEqual(next_round_at!);
    expect(namesIn(tables[0]!.seats).sort()).toEqual(namesIn(standings.slice(0, 2)).sort());
  });
});

describe.concurrent("a round's games", () => {
  test("show their positions as they go, and have no host's powers and no rematch", async () => {
    const cup = await startCup(site, 2, ENDLESS);
    const game = (await cup.sitDown(1))[0]!;
    await play(game, 4);
    const going = { finished: false, seats: range(2).map(() => ({ position: 2, place: null })) };
    await eventually(async () => expect((await cup.round(1)).tables).toMatchObject([going]));

    for (const caller of [game.ann, cup.organiser]) await caller.refusal("POST", `${game.path}/pause`);
    await cup.decide(game);
    expect(await game.ann.refusal("POST", `${game.path}/rematch`)).toMatchObject({ code: "not_allowed" });
  });

  test("are settled by position when their time is up", async () => {
    const cup = await startCup(site, 2, { ...ENDLESS, round_seconds: 6 });
    const game = (await cup.sitDown(1))[0]!;
    const { ends_at } = await game.ann.get(game.path);
    await play(game, 1);
    const { end_reason, seats } = await game.ann.tab.untilEnded();
    expect(Date.now()).toBeGreaterThanOrEqual(ends_at!);
    expect(end_reason).toBe("time_limit");
    const { tournament } = await auditCup(cup);
    expect(tournament.podium[0]!.user).toEqual(seats.find(({ position }) => position === 1)!.user);
  });
});

test.concurrent("in the CSV a name is never a formula, and never breaks its row", async () => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", 'a,"b"', "साँप"];
  const cup = await startCup(site, await guests(site, ...names), { format: "swiss", rounds: 1 });
  await cup.decideRound(1);
  const { standings } = await cup.until({ status: "finished" });

  const { headers, text } = await new Client(site).call("GET", `${cup.path}/results.csv`);
  expect(headers["content-type"]).toMatch(/^text\/csv/);
  expect(headers["content-disposition"]).toMatch(/^attachment/);
  const [header, ...rows] = text.trim().split(/\r?\n/).map(cellsIn);
  const column = (title: string) => rows.map((row) => row[header!.findIndex((cell) => cell.toLowerCase() === title)]);
  expect(rows.map((row) => row.length)).toEqual(names.map(() => header!.length));
  expect(column("name")).toEqual(namesIn(standings).map((name) => name.replace(/^[=+\-@]/, "'$&")));
  expect(column("points")).toEqual(standings.map(({ points }) => String(points)));
});

function cellsIn(line: string): string[] {
  const cells = `,${line}`.matchAll(/,(?:"((?:[^"]|"")*)"|([^,]*))/g);
  return [...cells].map(([, quoted, bare]) => quoted?.replaceAll('""', '"') ?? bare!);
}

test.concurrent("killed in a round and again in a break, it loses no result and pairs no round twice", async (test) => {
  const server = await ownDeployment(test, PATIENT);
  const cup = await startCup(server, 4, { format: "swiss", table_size: 2, rounds: 2, break_seconds: 5 });
  const [first, second] = await cup.sitDown(1);
  await play(first!);
  await play(second!, 1);
  await server.restart("SIGKILL");

  await reconnect(...second!.players);
  await play(second!);
  await cup.until({ next_round_at: expect.any(Number) });
  await server.restart("SIGKILL");

  await cup.playRound(2);
  const { rounds } = await auditCup(cup);
  expect(rounds[0]!.tables.map(({ game }) => game)).toEqual([first!.id, second!.id]);
  for (const person of cup.people) await eventually(async () => expect(await person.unfinishedGames()).toEqual([]));
});
