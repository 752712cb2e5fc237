import { describe, expect, test } from "vitest";
import { followAgenda } from "../server/support/agenda";
import { say, twoFriends } from "../server/support/friends";
import { BRISK, ENDLESS, mover, waiter } from "../server/support/games";
import { eventually } from "../server/support/waiting";
import { ownCluster } from "./support/cluster";
import type { RedisServer } from "./support/redis";
import { startSplitGame } from "./support/seating";

async function subscribers(redis: RedisServer, game: string): Promise<number> {
  return Number((await redis.call("PUBSUB", "NUMSUB", `sp:log:${game}`)).split("\n")[1]);
}

describe.concurrent("subscriptions", () => {
  test("that are cut come back", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    const { id } = await startSplitGame(cluster, ENDLESS);
    expect(await redis.call("CLIENT", "KILL", "TYPE", "pubsub")).toBe("2");
    await eventually(async () => expect(await subscribers(redis, id)).toBe(2));
  });

  test("that miss a game's last event cost nothing: it arrives unasked", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    const game = await startSplitGame(cluster, ENDLESS);
    await redis.call("ACL", "SETUSER", "default", "-subscribe");
    await redis.call("CLIENT", "KILL", "TYPE", "pubsub");

    const [roller, other] = [mover(game), waiter(game)];
    const move = await roller.tab.roll();
    expect(await other.tab.next({ type: "moved" })).toEqual(move);

    await roller.post(`${game.path}/resign`);
    for (const { tab } of game.players) expect((await tab.untilEnded()).status).toBe("finished");
    expect(await subscribers(redis, game.id)).toBe(0);
  });

  test("that come back have every user read their agenda again", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    const [ann, ben] = await twoFriends(cluster);
    const bens = await followAgenda(ben);
    await redis.call("ACL", "SETUSER", "default", "-subscribe");
    await redis.call("CLIENT", "KILL", "TYPE", "pubsub");
    const { at } = await say(ann, `/friends/${ben.id}`, "Lost on the way");
    await bens.until({ messages: [] });

    await redis.call("ACL", "SETUSER", "default", "+subscribe");
    await bens.until({ messages: [{ from: ann.user, at }] });
    expect(await bens.socket.received("chat")).toEqual([]);
  });

  test("that Redis refuses are reported, and made once it allows them", async (context) => {
    const cluster = await ownCluster(context, { args: BRISK });
    const redis = cluster.stores.redis.primary;
    await redis.call("ACL", "SETUSER", "default", "-subscribe");
    const { id } = await startSplitGame(cluster, ENDLESS);

    await redis.call("ACL", "SETUSER", "default", "+subscribe");
    await eventually(async () => expect(await subscribers(redis, id)).toBe(2));
    expect(cluster.logs()).toMatch(/"redis_subscription_refused".*NOPERM/);
  });
});
