import type { Site } from "../../server/support/http";
import { startGame, type Game, type Setup } from "../../server/support/games";
import { via } from "../../server/support/nodes";
import type { Cluster } from "./cluster";

/** Gives the player a tab on that node, and only then closes the old one, so that they are never absent. */
async function moveTo(node: Site, player: Game["ann"]): Promise<void> {
  const old = player.tab;
  player.tab = await via(node, player).watch(old.game);
  // A node tells Redis who is present without waiting. This read goes down the same connection, after that.
  await via(node, player).snapshot(old.game);
  await old.socket.close();
}

/** A game with Ann's socket on the first node and Ben's on the second. */
export async function startSplitGame(cluster: Cluster, setup: Setup): Promise<Game> {
  const game = await startGame(cluster, setup);
  await moveTo(cluster.nodes[0], game.ann);
  await moveTo(cluster.nodes[1], game.ben);
  return game;
}
