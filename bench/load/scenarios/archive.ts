import { cpSync, statfsSync, statSync } from "node:fs";
import { join } from "node:path";
import { querySqlite } from "../../../tests/server/support/commands";
import { makeFolder } from "../../../tests/server/support/folders";
import { COHORT, fillArchive } from "../archive/fill";
import { interleaved, timeRequest } from "../archive/timing";
import { deploymentOf, startNode } from "../deployments";
import { judge, mib, seconds, show } from "../figures";
import type { Options } from "../options";
import { Session } from "../session";

const STARTS = 11;
const REQUESTS = 300;

/** Generous, for the check that the disk has room. */
const BYTES = { game: 7000, move: 420 };

/** Plays about 1,000 games to their ends, and gives the folder of the stopped server. */
async function playModels(): Promise<string> {
  const dataDir = makeFolder();
  const plan = { games: 200, rate: 1, seconds: 1, "head-start": 450, verify: 100 };
  const session = await Session.start(deploymentOf([await startNode([], dataDir)]), plan, { "warm-up": 1 });
  await session.finish();
  return dataDir;
}

async function checkRoom(played: string, games: number, shortest: number): Promise<void> {
  const [found] = await querySqlite(
    played,
    `SELECT avg(turns) AS turns, (SELECT avg(turns) FROM games) AS usual FROM
     (SELECT turns FROM games ORDER BY turns LIMIT (SELECT max(1, count(*) * ${shortest} / 100) FROM games))`,
  );
  const [turns, usual] = [Number(found!.turns), Number(found!.usual)];
  show("Moves a game", `${turns.toFixed(0)} in the clones, ${usual.toFixed(0)} in all that were played`);
  const needed = games * (BYTES.game + turns * BYTES.move);
  const { bavail, bsize } = statfsSync(played);
  if (needed > bavail * bsize) throw new Error(`The archives need ${mib(needed / 1024)}, which the disk lacks`);
}

async function makeArchive(played: string, games: number, shortest: number) {
  const dataDir = makeFolder();
  const start = performance.now();
  cpSync(played, dataDir, { recursive: true });
  await fillArchive(dataDir, games, shortest);
  const size = mib(statSync(join(dataDir, "serpentine.db")).size / 1024);
  show(`${games} games`, `${size}, filled in ${seconds(1000 * (performance.now() - start))}`);

  // Ids are random, so these are a fair sample, in which those who play more are asked about more.
  const samples = await querySqlite(
    dataDir,
    `SELECT game_id, user_id FROM generate_series(1, ${games}, ${Math.floor(games / REQUESTS)})
     CROSS JOIN games ON games.rowid = value CROSS JOIN players ON game_id = id AND seat = 0`,
  );
  return { dataDir, samples };
}

function judgeRatio(name: string, [small, large]: [number, number], overhead = 0): void {
  const ratio = (large - overhead) / (small - overhead);
  const figure = `${small.toFixed(0)} us, then ${large.toFixed(0)} us: ${ratio.toFixed(2)} times`;
  judge(name, figure, "at most 1.5 times", ratio > 0 && ratio <= 1.5);
}

export async function archive({ games = 1_000_000, shortest = 1 }: Options): Promise<void> {
  if (games % (10 * COHORT.games) !== 0) throw new Error(`--games must be a multiple of ${10 * COHORT.games}`);
  const played = await playModels();
  await checkRoom(played, 1.1 * games, shortest);
  const archives = await Promise.all([games / 10, games].map((size) => makeArchive(played, size, shortest)));

  const starts = await interleaved(archives, STARTS, async ({ dataDir }) => {
    const start = performance.now();
    const server = await startNode([], dataDir);
    await timeRequest(`${server.url}/readyz`, /^/);
    const micros = 1000 * (performance.now() - start);
    await server.stop();
    return micros;
  });
  judgeRatio("Start-up", starts);

  const sides = await Promise.all(archives.map(async (it) => ({ ...it, server: await startNode([], it.dataDir) })));
  const time = (path: (game: unknown, user: unknown) => string, expected: RegExp) =>
    interleaved(sides, REQUESTS, ({ server, samples }, round) => {
      const { game_id, user_id } = samples[round]!;
      return timeRequest(server.url + path(game_id, user_id), expected);
    });
  await time(() => "/healthz", /^/);
  const overhead = Math.min(...(await time(() => "/healthz", /^/)));
  console.log(`Medians of ${REQUESTS}. The ratios leave out the ${overhead.toFixed(0)} us that /healthz takes.`);
  judgeRatio("History", await time((_, user) => `/api/v1/users/${user}/games`, /"games":\[/), overhead);
  judgeRatio("Profile", await time((_, user) => `/api/v1/users/${user}`, /"classic":\{"games":[1-9]/), overhead);
  judgeRatio("Leaderboard", await time(() => "/api/v1/leaderboard", /"rank":100/), overhead);
  judgeRatio("Replay", await time((game) => `/api/v1/games/${game}/record`, /"outcome":"won"/), overhead);
  await Promise.all(sides.map(({ server }) => server.stop()));
}
