import { randomUUID } from "node:crypto";
import { Agent } from "node:http";
import type { Reply, Site } from "./http";
import { atOnce } from "./waiting";

/** What a page of the web client sends with each call. */
export const asPage = () => ({ "Serpentine-Visit": randomUUID() });

/** The site as seen over six connections that stay open, which is as many as a browser makes. */
export const overSixConnections = (site: Site) => ({
  url: () => site.url(),
  agent: new Agent({ keepAlive: true, maxSockets: 6 }),
});

/** Repeats the call, ten at a time, until it is rate limited. Gives that reply and how many were let through. */
export async function untilLimited(
  most: number,
  call: () => Promise<Reply>,
): Promise<{ allowed: number; reply: Reply }> {
  for (let allowed = 0; allowed < most; allowed += 10) {
    const replies = await atOnce(10, call);
    const limited = replies.filter(({ status }) => status === 429);
    if (limited[0]) return { allowed: allowed + 10 - limited.length, reply: limited[0] };
  }
  throw new Error(`${most} calls were not limited`);
}
