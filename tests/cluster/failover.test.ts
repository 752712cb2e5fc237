import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { archivedGame } from "../server/support/archive";
import { BRISK, ENDLESS, mover, play, turnsSeenBy, verifiedRecord, type Game } from "../server/support/games";
import { via } from "../server/support/nodes";
import type { GameRecord, Turn } from "../server/support/protocol";
import { eventually } from "../server/support/waiting";
import { startCluster, type Cluster } from "./support/cluster";
import { epochOf, untilEpochLeaves } from "./support/rolling";
import { startSplitGame } from "./support/seating";

const [KEPT_TURNS, ANNOUNCED_TURNS] = [2, 12];

let cluster: Cluster;
let firstEpoch: unknown;
let shortened: Game;
let announced: Turn[];
let revealed: Game;
let revealedRecord: GameRecord;
let withheld: Game;
let unreplicated: Game;

beforeAll(async () => {
  cluster = await startCluster({ args: BRISK, redis: "with sentinels", ownPostgres: true, nodes: 3 });
  // Kept for later, as a node that cannot remember anything from before the failover.
  await cluster.nodes[2]!.stop();
  shortened = await play(await startSplitGame(cluster, { board: { size: 150 } }), KEPT_TURNS);
  revealed = await startSplitGame(cluster, ENDLESS);
  withheld = await startSplitGame(cluster, ENDLESS);
  firstEpoch = epochOf(shortened.ann.tab);
}, 120_000);

afterAll(() => cluster?.stop());

describe("while the replica gets nothing", () => {
  beforeAll(() => cluster.stores.redis.cutReplication());

  test("moves are announced and rooms are opened", async () => {
    announced = turnsSeenBy((await play(shortened, ANNOUNCED_TURNS)).ann.tab);
    unreplicated = await startSplitGame(cluster, ENDLESS);
  });

  test("a seed is revealed once the archive has the ending", async () => {
    await revealed.ben.post(`${revealed.path}/resign`);
    revealedRecord = await verifiedRecord(revealed);
  });

  test("a seed is withheld if the archive is down too", async () => {
    await cluster.stores.postgres!.stop();
    await withheld.ben.post(`${withheld.path}/resign`);
    await withheld.ann.tab.untilEnded();
    expect(await withheld.ann.refusal("GET", `${withheld.path}/record`)).toMatchObject({ status: 503 });
  });
});

describe("after the primary is killed", () => {
  beforeAll(async () => {
    await cluster.stores.redis.primary.kill();
    await cluster.stores.postgres!.start();
  });

  test("every client gets an earlier snapshot, of a new epoch, unasked", async () => {
    for (const { tab } of shortened.players) expect((await untilEpochLeaves(tab, firstEpoch)).turn).toBe(KEPT_TURNS);
    expect(epochOf(shortened.ben.tab)).toBe(epochOf(shortened.ann.tab));
  });

  test("the repeated turns have the same dice, and the game verifies", async () => {
    const record = await verifiedRecord(await play(shortened));
    expect(record.turns.slice(0, ANNOUNCED_TURNS)).toEqual(announced);
    expect(await archivedGame(cluster, shortened.id)).toMatchObject({ turns: record.turns.length });
  });

  test("the game whose seed was revealed does not resume", async () => {
    const newcomer = cluster.nodes[2]!;
    await newcomer.start();
    for (const player of revealed.players) {
      const tab = await via(newcomer, player).watch(revealed.id);
      expect(tab.table.status).toBe("finished");
      expect(await tab.tryRoll()).toMatchObject({ code: "not_playing" });
    }
    expect(await via(newcomer, revealed.ann).record(revealed.id)).toEqual(revealedRecord);
    await eventually(async () => expect(await revealed.ann.unfinishedGames()).toEqual([]));
  });

  test("the game whose seed was withheld does", async () => {
    for (const { tab } of withheld.players) expect((await untilEpochLeaves(tab, firstEpoch)).status).toBe("playing");
    await mover(withheld).tab.roll();
    expect((await withheld.ann.record(withheld.id)).server_seed).toBeNull();
  });

  test("the players of a room that was lost whole are told", async () => {
    for (const { tab } of unreplicated.players) await tab.next({ type: "error", code: "not_found" });
  });

  test("the old primary comes back as a replica, without what was lost", async () => {
    const { primary } = cluster.stores.redis;
    await primary.start();
    await eventually(async () => expect(await primary.call("INFO", "replication")).toContain("master_link_status:up"));
    expect(await primary.call("EXISTS", `sp:events:${unreplicated.id}`)).toBe("0");
  });
});
