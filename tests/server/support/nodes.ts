import { Player } from "./client";
import type { Site } from "./http";
import { eventually } from "./waiting";

/** The same player, calling that site. */
export const via = (site: Site, { user, token }: Player) => new Player(site, user, token);

/** For what each node learns by a poll of its own, so that one node's answer says nothing of the next one's. */
export async function untilEveryNode(
  { nodes }: { nodes: Site[] },
  check: (node: Site) => Promise<unknown>,
  patienceMs?: number,
): Promise<void> {
  await eventually(() => Promise.all(nodes.map(check)), patienceMs);
}
