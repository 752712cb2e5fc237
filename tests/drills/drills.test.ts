import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startCluster, type Cluster } from "../cluster/support/cluster";
import { signIn } from "../server/support/client";
import { eventually } from "../server/support/waiting";
import { drill, DRILL_ARGS, seconds } from "./support/drill";
import { startFront, type Front } from "./support/front";
import type { Load } from "./support/load";

const FREEZE_MS = 10_000;
const POSTGRES_DOWN_MS = 30_000;

let cluster: Cluster;
let front: Front;

beforeAll(async () => {
  cluster = await startCluster({ args: DRILL_ARGS, nodes: 3, redis: "with sentinels", ownPostgres: true });
  front = await startFront(cluster);
});

afterAll(async () => {
  await front?.stop();
  await cluster?.stop();
});

test("kill -9 a node", async (context) => {
  const [node] = cluster.nodes;
  context.onTestFinished(() => node.start());
  await drill(context, cluster, front, () => node.stop("SIGKILL"));
});

test("freeze a node and thaw it", async (context) => {
  await drill(context, cluster, front, () => cluster.nodes[1].whileFrozen(() => sleep(FREEZE_MS)));
});

test("cut the subscriptions", async (context) => {
  const cut = async () => {
    const closed = await cluster.stores.redis.primary.call("CLIENT", "KILL", "TYPE", "pubsub");
    expect(Number(closed)).toBeGreaterThanOrEqual(cluster.nodes.length);
  };
  await drill(context, cluster, front, cut);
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
  await drill(context, cluster, front, outage);
});

test("restart all nodes one by one", async (context) => {
  const restartAll = async (load: Load) => {
    for (const node of cluster.nodes) {
      await node.stop();
      await node.start();
      await load.untilEveryoneRolls();
    }
  };
  await drill(context, cluster, front, restartAll);
});
