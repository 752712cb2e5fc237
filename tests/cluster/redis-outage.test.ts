import { describe, expect, test } from "vitest";
import { archivedGame } from "../server/support/archive";
import { BRISK, ENDLESS, mover, play, verifiedRecord } from "../server/support/games";
import { request } from "../server/support/http";
import { eventually } from "../server/support/waiting";
import { ownCluster, type Cluster } from "./support/cluster";
import type { RedisServer } from "./support/redis";
import { epochOf, rollPatiently, untilEpochLeaves } from "./support/rolling";
import { startSplitGame } from "./support/seating";

async function untilReadiness({ nodes }: Cluster, status: number): Promise<void> {
  for (const node of nodes) await eventually(async () => expect((await request(node, "/readyz")).status).toBe(status));
}

/** Makes the next start load its data for minutes, until `key-load-delay` is set back to 0. */
async function slowNextLoad(redis: RedisServer): Promise<void> {
  await redis.call("EVAL", "for n = 1, 200000 do redis.call('SET', 'test:filler', n) end", "0");
  // On a busy disk Redis puts off writing, and what it still held would be lost.
  await eventually(async () => expect(await redis.call("INFO", "persistence")).toMatch(/aof_buffer_length:0\s/));
  redis.configureNextStart("key-load-delay 200");
}

describe.concurrent("a Redis with no replica", () => {
  test("is killed: rolls are refused until it has loaded its data, and then the game goes on", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    const game = await play(await startSplitGame(cluster, { board: { size: 60 }, turn_seconds: 600 }), 2);
    const [{ tab }, epoch] = [mover(game), epochOf(game.ann.tab)];
    await slowNextLoad(redis);
    await redis.kill();

    expect(await tab.tryRoll(2, "patient")).toMatchObject({ code: "unavailable" });
    await untilReadiness(cluster, 503);
    await redis.start();
    for (const node of cluster.nodes) await eventually(() => expect(node.logs()).toContain("LOADING"));
    expect(await tab.tryRoll(2, "patient")).toMatchObject({ code: "unavailable" });
    expect(await game.ann.refusal("GET", game.path)).toMatchObject({ status: 503 });

    for (const node of cluster.nodes) expect((await request(node, "/healthz")).status).toBe(200);

    await redis.call("CONFIG", "SET", "key-load-delay", "0");
    await untilReadiness(cluster, 200);
    for (const player of game.players) expect((await untilEpochLeaves(player.tab, epoch)).turn).toBe(2);
    await rollPatiently(tab, "patient");
    await game.ann.tab.until(({ turn }) => turn === 3);
    await game.ben.tab.until(({ turn }) => turn === 3);
    expect((await verifiedRecord(await play(game))).departures).toEqual([]);
  });

  test("is full: a roll is refused whole, and works once there is room", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    const game = await startSplitGame(cluster, ENDLESS);
    const { tab } = mover(game);
    await redis.call("CONFIG", "SET", "maxmemory", "1");
    expect(await tab.tryRoll(0, "patient")).toMatchObject({ code: "unavailable" });
    expect((await game.ann.snapshot(game.id)).turn).toBe(0);

    await redis.call("CONFIG", "SET", "maxmemory", "0");
    await rollPatiently(tab, "patient");
    expect((await game.ann.snapshot(game.id)).turn).toBe(1);
  });

  test("is emptied: players are told that their room is lost, and stay signed in", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const { players } = await startSplitGame(cluster, ENDLESS);
    await cluster.stores.redis.primary.call("FLUSHALL");
    for (const player of players) {
      await player.tab.next({ type: "error", code: "not_found" });
      await eventually(() => player.post("/games"));
    }
  });
});

test("a primary that hangs is replaced, and is not gone back to when it wakes", async (context) => {
  const cluster = await ownCluster(context, { args: BRISK, redis: "with sentinels" });
  const { redis } = cluster.stores;
  const game = await startSplitGame(cluster, { board: { size: 60 } });
  const epoch = epochOf(game.ann.tab);
  await redis.untilReplicated();

  await redis.primary.whileFrozen(async () => {
    await rollPatiently(mover(game).tab);
    for (const { tab } of game.players) await untilEpochLeaves(tab, epoch);
    for (const { tab } of game.players) await tab.until(({ turn }) => turn === 1);
  });
  const record = await verifiedRecord(await play(game));
  expect(await archivedGame(cluster, game.id)).toMatchObject({ turns: record.turns.length });
  expect(await redis.replica!.call("EXISTS", `sp:log:${game.id}`)).toBe("1");
});
