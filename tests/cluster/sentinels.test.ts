import { describe, expect, test, type TestContext } from "vitest";
import { BRISK, ENDLESS, mover, type Game } from "../server/support/games";
import { eventually } from "../server/support/waiting";
import { ownCluster, type Cluster } from "./support/cluster";
import { ownNetwork } from "./support/isolation";
import type { Redis } from "./support/redis";
import { epochOf, rollPatiently, untilEpochLeaves } from "./support/rolling";
import { startSplitGame } from "./support/seating";

// Each test makes endless the wait that play must not depend on.
const AN_HOUR_MS = "3600000";

const sentinelCluster = (context: TestContext) => ownCluster(context, { args: BRISK, redis: "with sentinels" });
const rollOn = (game: Game) => rollPatiently(mover(game).tab);

async function tellSentinels({ sentinels }: Redis, ...command: string[]): Promise<void> {
  for (const sentinel of sentinels) await sentinel.call("SENTINEL", ...command);
}

async function restartNodes({ nodes, stores }: Cluster, redisUrl: string, postgresUrl = stores.database.url) {
  for (const node of nodes) {
    await node.stop();
    await node.start([...BRISK, "--redis", redisUrl, "--postgres", postgresUrl]);
  }
}

describe.concurrent("play goes on", { timeout: 120_000 }, () => {
  test("after a failover, before the Sentinels next ask the primary for its INFO", async (context) => {
    const cluster = await sentinelCluster(context);
    const { redis } = cluster.stores;
    const game = await startSplitGame(cluster, ENDLESS);
    const epoch = epochOf(game.ann.tab);
    await tellSentinels(redis, "DEBUG", "info-period", AN_HOUR_MS);
    await redis.primary.kill();
    await untilEpochLeaves(game.ann.tab, epoch);
    await rollOn(game);
  });

  test("without a replica that hangs, whatever the Sentinels' down-after-milliseconds", async (context) => {
    const cluster = await sentinelCluster(context);
    const { redis } = cluster.stores;
    const game = await startSplitGame(cluster, ENDLESS);
    await tellSentinels(redis, "SET", "serpentine", "down-after-milliseconds", AN_HOUR_MS);
    await redis.replica!.whileFrozen(() => rollOn(game));
  });

  test("while a replica that has restarted loads its copy", async (context) => {
    const cluster = await sentinelCluster(context);
    const { primary, replica } = cluster.stores.redis;
    const game = await startSplitGame(cluster, ENDLESS);
    await primary.call("EVAL", "for key = 1, 10000 do redis.call('SET', key, redis.sha1hex(key):rep(30)) end", "0");
    // 100 s in all, during which it answers and reports. Without its AOF it comes straight to the primary's copy.
    replica!.configureNextStart("appendonly no\nkey-load-delay 10000\nloading-process-events-interval-bytes 1024");
    await replica!.kill();
    await replica!.start();
    await eventually(async () => expect(await primary.call("INFO", "replication")).toContain("state=online"));
    await rollOn(game);
    expect(await replica!.call("INFO", "persistence")).toMatch(/^loading:1/m);
  });

  test("when the replica dies, for a user who may not hear greetings and knows one Sentinel", async (context) => {
    const cluster = await sentinelCluster(context);
    const { primary, replica, sentinels, password } = cluster.stores.redis;
    await primary.call(
      "ACL",
      "SETUSER",
      "ann",
      "on",
      `>${password}`,
      "~sp:*",
      "&sp:*",
      "+@all",
      "-@dangerous",
      "+info",
    );
    await restartNodes(cluster, `redis+sentinel://ann:${password}@127.0.0.1:${sentinels[0]!.port}/serpentine`);
    const game = await startSplitGame(cluster, ENDLESS);
    await replica!.kill();
    await rollOn(game);
  });

  test("when the replica dies, for nodes that are told only of the primary", async (context) => {
    const cluster = await sentinelCluster(context);
    const { primary, replica, primaryUrl } = cluster.stores.redis;
    await restartNodes(cluster, primaryUrl);
    const game = await startSplitGame(cluster, ENDLESS);
    await replica!.kill();
    await rollOn(game);
    // Nodes tell from this number whether there are Sentinels, so it must not count them.
    expect(await primary.call("PUBSUB", "NUMSUB", "__sentinel__:hello")).toMatch(/\n3$/);
  });

  test("on the same sockets, when one machine takes PostgreSQL and the replica with it", async (context) => {
    const cluster = await sentinelCluster(context);
    const { redis } = cluster.stores;
    const network = await ownNetwork(cluster.stores);
    context.onTestFinished(() => network.close());
    // Without Sentinels the nodes wait longest for the replica.
    for (const sentinel of redis.sentinels) await sentinel.kill();
    await restartNodes(cluster, redis.primaryUrl, network.args.at(-1));
    const game = await startSplitGame(cluster, ENDLESS);
    network.postgres.partition("node");
    await redis.replica!.whileFrozen(() => rollOn(game));
    expect(cluster.logs()).not.toContain("cut_off_from_stores");
    network.postgres.heal();
  });
});
