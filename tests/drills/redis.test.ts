import { expect, test, type TestContext } from "vitest";
import { ownCluster } from "../cluster/support/cluster";
import { ownNetwork } from "../cluster/support/isolation";
import type { Redis, RedisShape } from "../cluster/support/redis";
import { eventually } from "../server/support/waiting";
import { drill, DRILL_ARGS } from "./support/drill";
import { startFront } from "./support/front";

// A failover changes the servers' roles, so each of these drills has a cluster of its own.
async function setUp(context: TestContext, shape: RedisShape) {
  const cluster = await ownCluster(context, { args: DRILL_ARGS, nodes: 3, redis: shape, ownPostgres: true });
  const front = await startFront(cluster);
  context.onTestFinished(async () => void (await front.stop()));
  return { cluster, front, redis: cluster.stores.redis };
}

const untilPromoted = ({ replica }: Redis) =>
  eventually(async () => expect(await replica!.call("ROLE")).toMatch(/^master/));

test.for([0, 50, 1000])("kill the primary, with its replica %i ms behind", async (lagMs, context) => {
  const { cluster, front, redis } = await setUp(context, "behind a gate");
  await drill(context, cluster, front, async (load) => {
    redis.gate!.delay("replica", lagMs);
    await load.untilEveryoneRolls();
    await redis.primary.kill();
    await untilPromoted(redis);
  });
});

test("kill a primary that has no AOF, and start it again at once", async (context) => {
  const { cluster, front, redis } = await setUp(context, "with sentinels");
  await redis.primary.call("CONFIG", "SET", "appendonly", "no");
  await drill(context, cluster, front, async (load) => {
    await load.untilEveryoneRolls();
    await redis.primary.kill();
    await redis.primary.startAsAfterACrash();
    await eventually(async () => expect(await redis.replica!.call("INFO", "replication")).toContain("state=online"));
  });
});

test("kill the replica", async (context) => {
  const { cluster, front, redis } = await setUp(context, "with sentinels");
  await drill(context, cluster, front, () => redis.replica!.kill());
});

test("freeze the replica and thaw it", async (context) => {
  const { cluster, front, redis } = await setUp(context, "with sentinels");
  await drill(context, cluster, front, (load) => redis.replica!.whileFrozen(() => load.untilEveryoneRolls()));
});

test("cut the primary off from everyone", async (context) => {
  const { cluster, front, redis } = await setUp(context, "behind a gate");
  await drill(context, cluster, front, async () => {
    redis.gate!.partition("replica", "sentinel", "node");
    await untilPromoted(redis);
  });
});

test("cut the primary off, with a node that is pinned to it", async (context) => {
  const { cluster, front, redis } = await setUp(context, "behind a gate");
  const [pinned] = cluster.nodes;
  await pinned.stop();
  await pinned.start([...DRILL_ARGS, "--redis", redis.primaryUrl, "--postgres", cluster.stores.database.url]);
  await drill(context, cluster, front, async () => {
    redis.gate!.partition("replica", "sentinel");
    await untilPromoted(redis);
  });
});

test("cut a node off from both stores", async (context) => {
  const { cluster, front } = await setUp(context, "with sentinels");
  const network = await ownNetwork(cluster.stores);
  const [node] = cluster.nodes;
  await node.stop();
  await node.start([...DRILL_ARGS, ...network.args]);
  context.onTestFinished(() => network.close());
  await drill(context, cluster, front, () => {
    network.redis.partition("node");
    network.postgres.partition("node");
  });
});
