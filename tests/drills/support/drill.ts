import { loadavg } from "node:os";
import { expect, type TestContext } from "vitest";
import type { Cluster } from "../../cluster/support/cluster";
import type { Site } from "../../server/support/http";
import { audit } from "./audit";
import { Load } from "./load";
import { longestWaitMs } from "./waits";

export const DRILL_ARGS = ["--no-rate-limits", "--bot-delay-ms", "200"];

export const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;

/** Plays a fresh set of games through the failure, fails if anything is lost, and prints what it cost. */
export async function drill(
  context: TestContext,
  cluster: Cluster,
  front: Site,
  fail: (load: Load) => unknown,
): Promise<void> {
  const load = new Load();
  context.onTestFinished(() => load.stop());
  await load.start(front);
  const [failedAt, inPlay] = [Date.now(), load.gamesInPlay];
  await fail(load);
  await load.untilEveryoneRolls();
  const wait = longestWaitMs(load.players, failedAt, Date.now());
  expect(load.gamesInPlay, "Games that outlasted the failure").toBeGreaterThan(0);

  await load.finish();
  const thrownFor = await audit(cluster, load.games);
  const reconnections = load.players.reduce((sum, player) => sum + player.reconnections, 0);
  console.log(
    `${inPlay} games in play; longest wait ${seconds(wait)}; ` +
      `${thrownFor} thrown for a player; ${reconnections} reconnections; load average ${loadavg()[0]!.toFixed(1)}`,
  );
}
