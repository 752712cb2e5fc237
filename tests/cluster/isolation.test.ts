import { describe, expect, test, type TestContext } from "vitest";
import { BRISK, ENDLESS, mover } from "../server/support/games";
import { request, type Site } from "../server/support/http";
import { via } from "../server/support/nodes";
import { eventually } from "../server/support/waiting";
import { ownCluster } from "./support/cluster";
import { ownNetwork } from "./support/isolation";
import { rollPatiently } from "./support/rolling";
import { startSplitGame } from "./support/seating";

const GOING_AWAY = 1001;

const healthOf = async (node: Site) => (await request(node, "/healthz")).status;

/** Ben is on the second node, which has a network of its own. */
async function startGameOnTwoNetworks(context: TestContext) {
  const cluster = await ownCluster(context, { args: BRISK });
  const network = await ownNetwork(cluster.stores);
  context.onTestFinished(() => network.close());
  await cluster.nodes[1].stop();
  await cluster.nodes[1].start([...BRISK, ...network.args]);
  return { cluster, network, game: await startSplitGame(cluster, ENDLESS) };
}

describe.concurrent("a node that is cut off", () => {
  test.for([[["redis"]], [["postgres"]], [["redis", "postgres"]]] as const)(
    "from %j sends its players elsewhere until it is back",
    async ([stores], context) => {
      const { cluster, network, game } = await startGameOnTwoNetworks(context);
      const [whole, cutOff] = cluster.nodes;
      for (const store of stores) network[store].partition("node");

      expect(await game.ben.tab.socket.closed).toBe(GOING_AWAY);
      expect([await healthOf(whole), await healthOf(cutOff)]).toEqual([200, 503]);
      await expect(via(cutOff, game.ben).watch(game.id)).rejects.toMatchObject({ status: 503 });
      game.ben.tab = await via(whole, game.ben).watch(game.id);
      await rollPatiently(mover(game).tab);

      for (const store of stores) network[store].heal();
      await eventually(async () => expect(await healthOf(cutOff)).toBe(200));
      await eventually(async () => expect((await via(cutOff, game.ben).watch(game.id)).table.turn).toBe(1));
    },
  );
});
