import type { ScriptedPlayer } from "./scripted-player";

/** The longest that any player went without seeing a move, among the waits that ended in that period. */
export function longestWaitMs(players: ScriptedPlayer[], from: number, to: number): number {
  const waits = players.flatMap(({ moves }) =>
    moves.slice(1).map(({ heardAt }, index) => (heardAt < from || heardAt > to ? 0 : heardAt - moves[index]!.heardAt)),
  );
  return waits.reduce((longest, wait) => Math.max(longest, wait), 0);
}
