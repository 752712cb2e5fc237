import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { signIn } from "../server/support/client";
import { ENDLESS, isTurnOf, NO_STAND_INS, startGame, type Participant } from "../server/support/games";
import { metric } from "../server/support/http";
import { ownCluster } from "./support/cluster";

const TURNS = 3;

/** Takes most of each turn of 1 s, counted from being told of it. */
async function rollUnhurriedly(player: Participant, lastTurn: number): Promise<void> {
  const { tab } = player;
  for (;;) {
    const { turn } = await tab.until((table) => table.turn >= lastTurn || (!table.paused && isTurnOf(player, table)));
    if (turn >= lastTurn) return;
    await sleep(600);
    await tab.tryRoll(turn);
    await tab.until((table) => table.turn > turn);
  }
}

test("a replica that lags by a whole turn costs no player a throw, and bots still move", async (context) => {
  const cluster = await ownCluster(context, { args: NO_STAND_INS, redis: "behind a gate" });
  const people = await Promise.all(cluster.nodes.map((node) => signIn(node, "Player")));
  const { path, ann, ben } = await startGame(cluster, { ...ENDLESS, people, bots: 1, turn_seconds: 1 });
  const { turn, version } = await ann.post(`${path}/pause`);
  await Promise.all([ann, ben].map(({ tab }) => tab.until((table) => table.version >= version)));

  cluster.stores.redis.gate!.delay("replica", 1000);
  await ann.post(`${path}/resume`);
  await Promise.all([ann, ben].map((player) => rollUnhurriedly(player, turn + TURNS)));
  const throwers = ann.tab.moves.filter((move) => move.turn >= turn).map(({ by }) => by);
  expect(throwers.slice(0, TURNS).sort()).toEqual(["bot", "player", "player"]);

  for (const node of cluster.nodes) {
    expect(node.logs()).toContain('"event":"store_slow"');
    expect(await metric(node, "serpentine_store_slow_calls_total")).toBeGreaterThan(0);
  }
  cluster.stores.redis.gate!.delay("replica", 0);
});
