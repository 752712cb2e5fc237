import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { agendaOf } from "../server/support/agenda";
import { archivedGame } from "../server/support/archive";
import { Client, Player, signIn } from "../server/support/client";
import { befriend, say } from "../server/support/friends";
import { BRISK, ENDLESS, play, playGame, SHORT, startGame, verifiedRecord, type Game } from "../server/support/games";
import { via } from "../server/support/nodes";
import type { GameRecord } from "../server/support/protocol";
import { eventually } from "../server/support/waiting";
import { startCluster, type Cluster } from "./support/cluster";

let cluster: Cluster;
let running: Game;
let ending: Game;
let archived: Game;
let revoked: Player;
let stranger: Player;
let recordInOutage: GameRecord;

const unavailable = { status: 503, code: "unavailable" };

beforeAll(async () => {
  cluster = await startCluster({ args: BRISK, ownPostgres: true, nodes: 3 });
  // The other nodes know these players and games only from the stores.
  const [first] = cluster.nodes;
  running = await startGame(first, ENDLESS);
  await befriend(running.ann, running.ben);
  await say(running.ann, `/friends/${running.ben.id}`, "Good luck");
  ending = await startGame(first, SHORT);
  archived = await playGame(first);
  await eventually(async () => {
    expect(await cluster.stores.redis.primary.call("EXISTS", `sp:events:${archived.id}`)).toBe("0");
  });
  revoked = await signIn(cluster, "Revoked");
  for (const node of cluster.nodes) await via(node, revoked).get("/me");
  await revoked.succeed("DELETE", "/session");
  stranger = new Player(cluster, revoked.user, "0".repeat(64));
});

afterAll(() => cluster?.stop());

describe("while PostgreSQL is down", () => {
  beforeAll(() => cluster.stores.postgres!.stop());

  test("players reconnect to any node under their names, and play on", async () => {
    for (const node of cluster.nodes) {
      for (const player of running.players) {
        await player.tab.socket.drop();
        player.tab = await via(node, player).watch(running.id);
      }
      expect(running.ben.tab.table.seats).toMatchObject([{ name: "Ann" }, { name: "Ben" }]);
      await play(running, running.ben.tab.table.turn + 4);
    }
  });

  test("an agenda still lists its tables", async () => {
    for (const node of cluster.nodes) {
      expect(await agendaOf(via(node, running.ben))).toMatchObject({ tables: [{ game: running.id }], messages: [] });
    }
  });

  test("a game ends, and its record verifies", async () => {
    recordInOutage = await verifiedRecord(await play(ending));
  });

  test("someone who is signed in opens a room", async () => {
    expect(await via(cluster, running.ann).post("/games")).toMatchObject({ status: "waiting" });
  });

  test("a token that cannot be looked up is 503, never 401", async () => {
    for (const node of cluster.nodes) {
      expect(await via(node, stranger).refusal("GET", "/me")).toMatchObject(unavailable);
      await expect(via(node, stranger).connect()).rejects.toMatchObject(unavailable);
    }
  });

  test("a revoked token stays revoked on every node", async () => {
    for (const node of cluster.nodes) {
      expect(await via(node, revoked).refusal("GET", "/me")).toMatchObject({ status: 401 });
    }
  });

  test("signing in, signing out and reading an archived game are 503", async () => {
    expect(await new Client(cluster).refusal("POST", "/guests", { name: "Late" })).toMatchObject(unavailable);
    expect(await running.ben.refusal("DELETE", "/session")).toMatchObject(unavailable);
    expect(await new Client(cluster).refusal("GET", `${archived.path}/record`)).toMatchObject(unavailable);
  });
});

describe("when it is back", () => {
  beforeAll(() => cluster.stores.postgres!.start());

  test("the archive catches up, and Redis lets the game go", async () => {
    expect(await archivedGame(cluster, ending.id)).toMatchObject({
      server_seed: recordInOutage.server_seed,
      turns: recordInOutage.turns.length,
    });
    await eventually(async () => {
      expect(await cluster.stores.redis.primary.call("EXISTS", `sp:events:${ending.id}`)).toBe("0");
      expect(await new Client(cluster).record(ending.id)).toEqual(recordInOutage);
    });
  });

  test("every node signs guests in, and knows a bad token for one", async () => {
    for (const node of cluster.nodes) {
      await eventually(() => signIn(node, "Late"));
      await eventually(async () => expect((await via(node, stranger).call("GET", "/me")).status).toBe(401));
    }
  });
});
