import type { Cluster } from "../../cluster/support/cluster";
import type { Deployment } from "./deployment";

const isCluster = (site: Deployment): site is Cluster => "stores" in site;
const quoted = (text: string) => `'${text.replaceAll("'", "''")}'`;

export async function changeRows(site: Deployment, statement: string): Promise<void> {
  await (isCluster(site) ? site.stores.database.run(statement) : site.sql(statement));
}

/** The events of a game in play, or of a tournament, whose log is named `#` and its id. */
export async function liveEvents(site: Deployment, log: string): Promise<string[]> {
  if (isCluster(site))
    return (await site.stores.redis.primary.call("LRANGE", `sp:events:${log}`, "0", "-1")).split("\n");
  const rows = await site.sql(`SELECT event FROM journal WHERE log_id = '${log}' ORDER BY entry`);
  return rows.map(({ event }) => event as string);
}

async function replaceLiveEvent(site: Deployment, log: string, index: number, event: string): Promise<void> {
  if (isCluster(site)) {
    await site.stores.redis.primary.call("LSET", `sp:events:${log}`, String(index), event);
    return;
  }
  const row = `SELECT entry FROM journal WHERE log_id = '${log}' ORDER BY entry LIMIT 1 OFFSET ${index}`;
  await site.sql(`UPDATE journal SET event = ${quoted(event)} WHERE entry = (${row})`);
}

const cutShort = (event: string) => event.slice(0, 20);

/** Spoils the first event of that type, and gives what mends it. */
export async function damage(site: Deployment, log: string, type: string, spoil = cutShort) {
  const events = await liveEvents(site, log);
  const index = events.findIndex((event) => JSON.parse(event).type === type);
  await replaceLiveEvent(site, log, index, spoil(events[index]!));
  return () => replaceLiveEvent(site, log, index, events[index]!);
}
