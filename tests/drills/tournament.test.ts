// SERPENTINE_DRILL_ENTRANTS sets the size of the events: 17 to 4,096.
import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startCluster, type Cluster } from "../cluster/support/cluster";
import { auditCup } from "../server/support/tournament-audit";
import type { Round, Tournament } from "../server/support/tournament-protocol";
import { openCup, type Cup } from "../server/support/tournaments";
import { signIn, type Player } from "../server/support/client";
import { eventually, range } from "../server/support/waiting";
import { Entrant } from "./support/entrant";
import { startFront, type Front } from "./support/front";

const ENTRANTS = Number(process.env.SERPENTINE_DRILL_ENTRANTS ?? 1024);
/** Each has a lobby socket, a game's socket and a request or two. */
const CONNECTIONS_EACH = 4;
const STAGE_MS = 200_000;
const GAME = { board: { size: 30, ladders: [[4, 14]], snakes: [[27, 8]] }, turn_seconds: 10 };

let cluster: Cluster;
let front: Front;

beforeAll(async () => {
  cluster = await startCluster({ args: ["--no-rate-limits"], nodes: 3, ownPostgres: true });
  front = await startFront(cluster, CONNECTIONS_EACH * ENTRANTS + 100);
});

afterAll(async () => {
  await front?.stop();
  await cluster?.stop();
});

function until(cup: Cup, condition: (tournament: Tournament) => boolean): Promise<Tournament> {
  return eventually(async () => {
    const tournament = await cup.organiser.get<Tournament>(`${cup.path}?brief=1`);
    expect(tournament).toSatisfy(condition);
    return tournament;
  }, STAGE_MS);
}

/** Kills one node in the middle of the first round, and another just as the second is due to be paired. */
async function killNodes(cup: Cup): Promise<number> {
  const [first, second] = cluster.nodes;
  const { rounds } = await until(cup, ({ rounds: [round] }) => round!.unfinished < round!.tables);
  await first.stop("SIGKILL");
  expect(rounds[0]!.unfinished, "Tables in play at the first death").toBeGreaterThan(0);

  const { next_round_at } = await until(cup, (tournament) => tournament.next_round_at !== null);
  await first.start();
  await sleep(Math.max(0, next_round_at! - Date.now()));
  await second.stop("SIGKILL");
  return rounds[0]!.unfinished;
}

/** Each entrant was called to their own tables and to no other, and saw them end as the event says. */
function checkWhatEntrantsSaw(entrants: Entrant[], rounds: Round[]): void {
  const results = new Map(entrants.map(({ player }) => [player.id, [] as unknown[]]));
  for (const { game, seats } of rounds.flatMap(({ tables }) => tables)) {
    for (const { user, place } of seats) results.get(user.id)!.push({ game, place, departure: null, complaints: [] });
  }
  for (const { player, tables } of entrants) {
    const seen = [...tables].map(([game, { table, complaints }]) => {
      const { rank, departure } = table!.seats.find(({ user }) => user?.id === player.id)!;
      return { game, place: rank, departure, complaints };
    });
    expect(seen).toEqual(results.get(player.id));
  }
}

test.for(["knockout", "swiss"])(
  `${ENTRANTS} entrants finish a %s event`,
  { timeout: 600_000 },
  async (format, test) => {
    const people: Player[] = [];
    for (const number of range(ENTRANTS, 1)) people.push(await signIn(front, `Entrant ${number}`));
    const cup = await openCup(front, people, { ...GAME, format, rounds: 3, break_seconds: 3 });
    const entrants = people.map((player) => new Entrant(player, cup.path, { thinkMs: 200 }));
    test.onTestFinished(async () => {
      for (const entrant of entrants) entrant.stop();
      for (const node of cluster.nodes) if (!node.isRunning) await node.start();
    });

    const startedAt = Date.now();
    await cup.command("start?brief=1");
    const inPlay = await killNodes(cup);
    await until(cup, ({ status }) => status === "finished");
    const seconds = Math.round((Date.now() - startedAt) / 1000);
    await eventually(() => expect(entrants.filter(({ isPlaying }) => isPlaying).length, "Still at a table").toBe(0));
    for (const entrant of entrants) entrant.stop();

    const { rounds } = await auditCup(cup);
    checkWhatEntrantsSaw(entrants, rounds);
    const games = rounds.flatMap(({ tables }) => tables.map(({ game }) => `'${game}'`));
    const archived = `SELECT COUNT(*) AS seats FROM players WHERE game_id IN (${games.join()})`;
    const seats = rounds.flatMap(({ tables }) => tables.flatMap((table) => table.seats)).length;
    await eventually(async () => expect(await cluster.sql(archived), "Seats in the archive").toEqual([{ seats }]));

    const polled = entrants.reduce((sum, { foundByPolling }) => sum + foundByPolling, 0);
    console.log(
      `${rounds.length} rounds and ${games.length} games in ${seconds} s; ${inPlay} tables in play at the first death; ` +
        `${polled} of ${seats} seats found by polling; load average ${loadavg()[0]!.toFixed(1)}`,
    );
  },
);
