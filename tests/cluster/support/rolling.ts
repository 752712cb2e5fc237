import { randomUUID } from "node:crypto";
import { expect } from "vitest";
import type { Moved } from "../../server/support/protocol";
import type { Tab } from "../../server/support/tab";
import { eventually } from "../../server/support/waiting";

/** Sends one roll until it is stored, as a client does after `unavailable`. */
export function rollPatiently(tab: Tab, requestId: string = randomUUID()): Promise<Moved> {
  const { turn } = tab.table;
  return eventually(async () => {
    const answer = await tab.tryRoll(turn, requestId);
    expect(answer).toMatchObject({ type: "moved", turn });
    return answer as Moved;
  });
}

/** The epoch of the tab's latest snapshot. */
export const epochOf = (tab: Tab) => tab.socket.messages.filter(({ type }) => type === "snapshot").at(-1)!.epoch;

/** Waits, sending nothing, for a snapshot of another epoch. */
export const untilEpochLeaves = (tab: Tab, epoch: unknown) => tab.until(() => epochOf(tab) !== epoch);
