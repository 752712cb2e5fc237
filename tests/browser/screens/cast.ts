// The people and games that several scenes need.
import { guests } from "../../server/support/client";
import { isTurnOf, keepRolling, play, startGame, type Game, type Setup } from "../../server/support/games";
import type { Site } from "../../server/support/http";
import type { Table } from "../../server/support/protocol";
import { RANKED, startMatch } from "../../server/support/quick-play";

export const NAMES = ["Asha", "Ben", "Carmen"];
export const POWER_UPS = { board: "power", rules: { power_ups: true } };

/** The first is always the one who looks at the screen. The last has a name of the greatest length. */
export const everyone = (site: Site) => guests(site, "Asha", "Ben", "Carmen", "देव", "Maximiliano Wolfenbüttel");

/** A game that waits for its host's throw, after too few turns for anybody to have won. */
export async function gameUnderWay(site: Site, setup: Setup = {}, turns = 12): Promise<Game> {
  const game = await startGame(site, { names: NAMES, ...setup });
  const isReached = (table: Table) => table.turn >= turns && isTurnOf(game.ann, table);
  await Promise.all(game.players.map((player) => keepRolling(player, isReached)));
  return game;
}

/** Plays ranked games to their ends, each between the first person and one of the others. */
export async function playRanked(...[first, ...others]: Awaited<ReturnType<typeof everyone>>): Promise<void> {
  for (const other of others) await play(await startMatch([first, other], RANKED));
}
