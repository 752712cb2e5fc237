import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serpentine } from "../server/support/commands";
import { play, SHORT, verifiedRecord } from "../server/support/games";
import { eventually } from "../server/support/waiting";
import { startServer } from "../support/server";
import { startClusterOn } from "./support/cluster";
import { reservePorts } from "./support/ports";
import { startSplitGame } from "./support/seating";
import { startStores, type Stores } from "./support/stores";

const WRONG = "not-the-password";
const DOCUMENTED_RIGHTS = ["~sp:*", "&sp:*", "+@all", "-@dangerous", "+info"];

let stores: Stores;
let closedPort: number;

beforeAll(async () => {
  stores = await startStores({ redis: "with sentinels" });
  closedPort = await reservePorts();
});

afterAll(() => stores?.remove());

const argsFor = (redisUrl: string) => ["--redis", redisUrl, "--postgres", stores.database.url];

/** The events that a node warns of between starting and stopping. */
async function warningsOn({ args }: Stores): Promise<string[]> {
  const node = await startServer({ args });
  await node.stop();
  const lines = node.logs().trim().split("\n");
  return lines.map((line) => JSON.parse(line)).flatMap(({ level, event }) => (level === "info" ? [] : [event]));
}

describe("a node", () => {
  test("has no warning for Redis as it should be", async () => {
    expect(await warningsOn(stores)).toEqual([]);
  });

  test("refuses a Redis that evicts, or that keeps one copy in memory", async (context) => {
    const unsafe = await startStores();
    context.onTestFinished(() => unsafe.remove());
    const redis = unsafe.redis.primary;
    const start = () => serpentine(["serve", "--listen", "127.0.0.1:0", ...unsafe.args]);
    expect(await warningsOn(unsafe)).toEqual(["redis_has_no_replica"]);

    for (const policy of ["allkeys-lru", "volatile-ttl"]) {
      await redis.call("CONFIG", "SET", "maxmemory-policy", policy);
      expect(await start()).toMatchObject({ code: 2, stderr: expect.stringContaining("maxmemory-policy noeviction") });
    }
    await redis.call("CONFIG", "SET", "maxmemory-policy", "noeviction", "appendonly", "no");
    expect(await start()).toMatchObject({ code: 2, stderr: expect.stringContaining("neither an AOF nor a replica") });
  });

  test("takes a replica in place of an AOF", async () => {
    await stores.redis.primary.call("CONFIG", "SET", "appendonly", "no");
    expect(await warningsOn(stores)).toEqual([]);
  });

  test("signs in to Sentinels with a password alone, their own, or Redis's user", async () => {
    const { primary, sentinels, password, url } = stores.redis;
    const asUser = (secret: string) => url.replace(`:${password}@`, `named:${secret}@`);
    await primary.call("ACL", "SETUSER", "named", "on", `>${password}`, ">another", ...DOCUMENTED_RIGHTS);
    for (const redis of [asUser(password), `${asUser("another")}?sentinel_password=${password}`]) {
      expect(await warningsOn({ ...stores, args: argsFor(redis) })).toEqual([]);
    }
    for (const sentinel of sentinels) expect(await sentinel.call("ACL", "LOG")).not.toContain("named");

    for (const sentinel of sentinels) await sentinel.call("ACL", "SETUSER", "named", "on", ">another", "+sentinel");
    expect(await warningsOn({ ...stores, args: argsFor(asUser("another")) })).toEqual([]);
  });

  test("serves as an ACL user with only the documented rights, and an escaped password", async (context) => {
    const { primary } = stores.redis;
    await primary.call("ACL", "SETUSER", "game", "on", ">p@ss/%", ...DOCUMENTED_RIGHTS);
    const url = `redis://game:p%40ss%2F%25@127.0.0.1:${primary.port}/3`;
    const cluster = await startClusterOn({ ...stores, args: argsFor(url), remove: async () => {} }, {});
    context.onTestFinished(() => cluster.stop());

    const game = await play(await startSplitGame(cluster, SHORT));
    await verifiedRecord(game);
    await eventually(async () => expect(await primary.call("-n", "3", "TTL", `sp:log:${game.id}`)).toMatch(/^\d+$/));
    expect(cluster.logs()).not.toContain("NOPERM");
  });

  test("asks the next Sentinel when one is down", async () => {
    const url = stores.redis.url.replace("@", `@127.0.0.1:${closedPort},`);
    expect(await warningsOn({ ...stores, args: argsFor(url) })).toEqual([]);
  });
});

describe.concurrent("a node refuses to start, and prints no password, given", () => {
  const direct = (password: string, port = stores.redis.primary.port) => `redis://:${password}@127.0.0.1:${port}`;
  const postgresWith = (parts: Partial<URL>) => Object.assign(new URL(stores.database.url), parts).href;
  // However its host is misread, `hostaddr` keeps the connection on loopback.
  const unescaped = (password: string) => `postgresql://ann:${password}@127.0.0.1:${closedPort}/x?hostaddr=127.0.0.1`;

  const cases: [string, () => { redis?: string; postgres?: string }, RegExp][] = [
    ["a wrong Redis password", () => ({ redis: direct(WRONG) }), /Redis at .*WRONGPASS/],
    ["no Redis password", () => ({ redis: direct("") }), /Redis at .*NOAUTH/],
    [
      "a wrong Sentinel password",
      () => ({ redis: stores.redis.url.replace(stores.redis.password, WRONG) }),
      /Sentinel/,
    ],
    ["an unknown primary", () => ({ redis: `${stores.redis.url}-other` }), /no primary named serpentine-other/],
    ["a replica", () => ({ redis: direct(stores.redis.password, stores.redis.replica!.port) }), /is a replica/],
    ["a Redis that is down", () => ({ redis: direct(WRONG, closedPort) }), /Redis at .*refused/],
    ["a URL that is not Redis's", () => ({ redis: direct(WRONG).replace("redis", "http") }), /must begin with redis:/],
    ["a Redis URL with a bad port", () => ({ redis: direct(WRONG, 99_999) }), /needs HOST or HOST:PORT/],
    ["a Redis URL with a bad escape", () => ({ redis: direct(`${WRONG}%`) }), /%25/],
    ["a wrong PostgreSQL password", () => ({ postgres: postgresWith({ password: WRONG }) }), /authentication failed/],
    ["an unknown database", () => ({ postgres: postgresWith({ pathname: "/missing" }) }), /"missing" does not exist/],
    ["a PostgreSQL that is down", () => ({ postgres: postgresWith({ port: `${closedPort}` }) }), /PostgreSQL.*refused/],
    ["a PostgreSQL URL with a bad escape", () => ({ postgres: postgresWith({ password: `${WRONG}%` }) }), /URL/],
    ["a bare @ in a PostgreSQL password", () => ({ postgres: unescaped(`a@${WRONG}`) }), /URL.*%40/],
    ["a bare / in a PostgreSQL password", () => ({ postgres: unescaped(`${WRONG}/a`) }), /URL.*%2F/],
    ["a PostgreSQL URL with a bad option", () => ({ postgres: postgresWith({ search: "?colour=red" }) }), /URL/],
  ];

  test.each(cases)("%s", async (_, urls, reason) => {
    const { redis = stores.redis.url, postgres = stores.database.url } = urls();
    const outcome = await serpentine(["serve", "--listen", "127.0.0.1:0", "--redis", redis, "--postgres", postgres]);
    expect(outcome).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(reason) });
    for (const password of [WRONG, stores.redis.password, new URL(stores.database.url).password]) {
      expect(outcome.stderr).not.toContain(password);
    }
  });
});
