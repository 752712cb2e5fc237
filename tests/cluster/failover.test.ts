import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { archivedGame } from "../server/support/archive";
import { BRISK, ENDLESS, mover, play, turnsSeenBy, verifiedRecord, type Game } from "../server/support/games";
import { request } from "../server/support/http";
import { via } from "../server/support/nodes";
import type { Turn } from "../server/support/protocol";
import { eventually } from "../server/support/waiting";
import { startCluster, type Cluster } from "./support/cluster";
import type { Node } from "./support/node";
import { epochOf, rollPatiently, untilEpochLeaves } from "./support/rolling";
import { startSplitGame } from "./support/seating";

const ANNOUNCED_TURNS = 4;

let cluster: Cluster;
let pinned: Node;
let firstEpoch: unknown;
let interrupted: Game;
let announced: Turn[];
let resigned: Game;

beforeAll(async () => {
  cluster = await startCluster({ args: BRISK, redis: "behind a gate", nodes: 3 });
  const { redis, database } = cluster.stores;
  pinned = cluster.nodes[2]!;
  await pinned.stop();
  interrupted = await startSplitGame(cluster, { board: { size: 150 } });
  resigned = await startSplitGame(cluster, ENDLESS);
  firstEpoch = epochOf(interrupted.ann.tab);
  await pinned.start([...BRISK, "--redis", redis.primaryUrl, "--postgres", database.url]);
  // Only these tests call it, by name.
  cluster.nodes.pop();
}, 120_000);

afterAll(() => Promise.all([pinned?.stop(), cluster?.stop()]));

test("games go on while the replica lags by more than one round of waiting", async () => {
  cluster.stores.redis.gate!.delay("replica", 150);
  announced = turnsSeenBy((await play(interrupted, ANNOUNCED_TURNS)).ann.tab);
  expect(await cluster.stores.redis.replica!.call("LLEN", `sp:events:${interrupted.id}`)).toBe(
    String(interrupted.ann.tab.table.version),
  );
});

test("while a living replica gets nothing, no reply, notification, snapshot or record shows a write", async () => {
  const { gate, primary } = cluster.stores.redis;
  const { version } = interrupted.ann.tab.table;
  const lengthOf = async ({ id }: Game) => Number(await primary.call("LLEN", `sp:events:${id}`));
  gate!.partition("replica");
  const roll = mover(interrupted).tab.tryRoll();
  const resignation = resigned.ben.refusal("POST", `${resigned.path}/resign`);
  await eventually(async () => expect(await lengthOf(interrupted)).toBeGreaterThan(version));
  await eventually(async () => expect(await lengthOf(resigned)).toBeGreaterThan(resigned.ann.tab.table.version));

  const reads = [...cluster.nodes, pinned].flatMap((node) =>
    [interrupted.path, `${resigned.path}/record`].map((path) => via(node, resigned.ann).refusal("GET", path)),
  );
  for (const refusal of await Promise.all([resignation, ...reads])) expect(refusal).toMatchObject({ status: 503 });
  expect(await roll).toMatchObject({ code: "unavailable" });
  for (const { tab } of interrupted.players) expect(tab.table.version).toBe(version);
  for (const { tab } of resigned.players) expect(tab.ended).toBe(false);
});

describe("once the Sentinels lose that primary too, though the nodes do not", () => {
  beforeAll(() => cluster.stores.redis.gate!.partition("sentinel"));

  test("every client, on the socket that it had, gets a new epoch with all that it was told", async () => {
    for (const { tab } of interrupted.players) {
      expect((await untilEpochLeaves(tab, firstEpoch)).turn).toBe(ANNOUNCED_TURNS);
    }
    const record = await verifiedRecord(await play(interrupted));
    expect(record.turns.slice(0, ANNOUNCED_TURNS)).toEqual(announced);
    expect(await archivedGame(cluster, interrupted.id)).toMatchObject({ turns: record.turns.length });
  });

  test("the game whose resignation was refused goes on, with its seed unknown", async () => {
    for (const { tab } of resigned.players) expect((await untilEpochLeaves(tab, firstEpoch)).status).toBe("playing");
    await mover(resigned).tab.roll();
    expect((await resigned.ann.record(resigned.id)).server_seed).toBeNull();
  });

  test("a node that is pinned to the old primary takes nothing, and tells the proxy", async () => {
    expect(await via(pinned, resigned.ann).refusal("POST", "/games")).toMatchObject({ status: 503 });
    await eventually(async () => expect((await request(pinned, "/healthz")).status).toBe(503));
    await pinned.stop();
  });

  test("play waits for a replica that has come back, and goes on without it when it hangs", async () => {
    const { gate, primary, replica } = cluster.stores.redis;
    // As the Sentinels would, ten seconds later.
    await primary.call("REPLICAOF", "127.0.0.1", String(replica!.port));
    gate!.heal();
    await eventually(async () => expect(await replica!.call("INFO", "replication")).toContain("state=online"));
    const { version } = await rollPatiently(mover(resigned).tab);
    expect(Number(await primary.call("LLEN", `sp:events:${resigned.id}`))).toBeGreaterThanOrEqual(version!);

    for (const { tab } of resigned.players) await tab.until((table) => table.version >= version!);
    await primary.whileFrozen(() => rollPatiently(mover(resigned).tab));
  });
});
