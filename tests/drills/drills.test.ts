import { loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test, type TestContext } from "vitest";
import { startCluster, type Cluster } from "../cluster/support/cluster";
import { signIn } from "../server/support/client";
import { eventually } from "../server/support/waiting";
import { audit } from "./support/audit";
import { startFront, type Front } from "./support/front";
import { Load } from "./support/load";
import { longestWaitMs } from "./support/waits";

const FREEZE_MS = 10_000;
const POSTGRES_DOWN_MS = 30_000;

let cluster: Cluster;
let front: Front;

beforeAll(async () => {
  const args = ["--no-rate-limits", "--bot-delay-ms", "200"];
  cluster = await startCluster({ args, nodes: 3, redis: "with sentinels", ownPostgres: true });
  front = await startFront(cluster);
});

afterAll(async () => {
  await front?.stop();
  await cluster?.stop();
});

const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** Plays a fresh set of games through the failure, prints what it cost, and gives the number of moves lost. */
async function drill(context: TestContext, fail: (load: Load) => Promise<unknown>): Promise<number> {
  const load = new Load();
  context.onTestFinished(() => load.stop());
  await load.start(front);
  const [failedAt, inPlay] = [Date.now(), load.gamesInPlay];
  await fail(load);
  await load.untilEveryoneRolls();
  const wait = longestWaitMs(load.players, failedAt, Date.now());
  expect(load.gamesInPlay, "Games that outlasted the failure").toBeGreaterThan(0);

  await load.finish();
  const { lost, thrownFor } = await audit(cluster, load.games);
  const reconnections = load.players.reduce((sum, player) => sum + player.reconnections, 0);
  console.log(
    `${inPlay} games in play; longest wait ${seconds(wait)}; ${lost} announced moves lost; ` +
      `${thrownFor} thrown for a player; ${reconnections} reconnections; load average ${loadavg()[0]!.toFixed(1)}`,
  );
  return lost;
}

test("kill -9 a node", async (context) => {
  const [node] = cluster.nodes;
  context.onTestFinished(() => node.start());
  expect(await drill(context, () => node.stop("SIGKILL"))).toBe(0);
});

test("freeze a node and thaw it", async (context) => {
  expect(await drill(context, () => cluster.nodes[1].whileFrozen(() => sleep(FREEZE_MS)))).toBe(0);
});

test("cut the subscriptions", async (context) => {
  const cut = async () => {
    const closed = await cluster.stores.redis.primary.call("CLIENT", "KILL", "TYPE", "pubsub");
    expect(Number(closed)).toBeGreaterThanOrEqual(cluster.nodes.length);
  };
  expect(await drill(context, cut)).toBe(0);
});

test("stop PostgreSQL for 30 s", async (context) => {
  const postgres = cluster.stores.postgres!;
  const outage = async (load: Load) => {
    await postgres.stop();
    const inPlay = load.gamesInPlay;
    await sleep(POSTGRES_DOWN_MS);
    const endedMeanwhile = inPlay - load.gamesInPlay;
    const endings = await cluster.stores.redis.primary.call("XRANGE", "sp:closed", "-", "+");
    expect(endedMeanwhile).toBeGreaterThan(0);

    const startedAt = Date.now();
    await postgres.start();
    await eventually(() => signIn(front, "Newcomer"));
    const signInMs = Date.now() - startedAt;
    const waiting = load.games.filter(({ id }) => endings.includes(id)).map(({ id }) => `sp:events:${id}`);
    await eventually(async () => expect(await cluster.stores.redis.primary.call("EXISTS", ...waiting)).toBe("0"));
    console.log(
      `Sign-in after ${seconds(signInMs)}; ${waiting.length} games archived after ${seconds(Date.now() - startedAt)}`,
    );
  };
  expect(await drill(context, outage)).toBe(0);
});

test("restart all nodes one by one", async (context) => {
  const restartAll = async (load: Load) => {
    for (const node of cluster.nodes) {
      await node.stop();
      await node.start();
      await load.untilEveryoneRolls();
    }
  };
  expect(await drill(context, restartAll)).toBe(0);
});

test("kill the Redis primary", async (context) => {
  await drill(context, () => cluster.stores.redis.primary.kill());
  expect(await cluster.stores.redis.replica!.call("ROLE")).toMatch(/^master/);
});
