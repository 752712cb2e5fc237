import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { ownServer } from "../support/deployment";
import { ENDLESS, NO_STAND_INS, play, startGame } from "../support/games";
import { metric } from "../support/http";
import { withStrace } from "../support/strace";

const SYNC_MS = 1200;

/** Makes every sync of the process that slow, for as long as the action takes. */
function withSlowSyncs(pid: number, action: () => Promise<void>): Promise<void> {
  const syncs = "fsync,fdatasync";
  return withStrace(pid, ["-e", `trace=${syncs}`, "-e", `inject=${syncs}:delay_exit=${SYNC_MS}ms`], action);
}

test("syncs that outlast a turn cost no player a throw, and the operator is warned", async (context) => {
  const server = await ownServer(context, NO_STAND_INS);
  const game = await startGame(server, { ...ENDLESS, turn_seconds: 1 });
  const { tab } = game.ann;
  await game.ann.post(`${game.path}/pause`);

  await withSlowSyncs(server.process().pid, async () => {
    const { turn, version } = await game.ann.post(`${game.path}/resume`);
    await Promise.all(game.players.map(({ tab }) => tab.until((table) => table.version >= version)));
    for (const turns of [turn + 1, turn + 2]) {
      // Long enough for a review to come first, and well within the turn.
      await sleep(200);
      await play(game, turns);
    }
    expect(tab.moves.slice(turn).map(({ by }) => by)).toEqual(["player", "player"]);

    const beat = await tab.socket.ask(
      { type: "ping" },
      ({ type, version }) => type === "heartbeat" && version === tab.table.version,
    );
    expect(beat.deadline).toBeGreaterThanOrEqual(tab.table.deadline! + SYNC_MS);
  });

  const played = tab.table.turn;
  // Whoever does not roll is still thrown for.
  await tab.until(({ turn }) => turn > played);
  expect(server.logs()).toContain('"event":"store_slow"');
  expect(await metric(server, "serpentine_store_slow_calls_total")).toBeGreaterThanOrEqual(3);
});
