import { expect, inject } from "vitest";
import type { Row } from "./commands";
import type { Deployment } from "./deployment";
import type { Message } from "./protocol";
import { eventually } from "./waiting";

type Database = Pick<Deployment, "sql">;

/** Waits for the game to be archived, and gives its row. */
export function archivedGame(database: Database, id: string): Promise<Row> {
  return eventually(async () => {
    const rows = await database.sql(`SELECT * FROM games WHERE id = '${id}'`);
    expect(rows, "the game's row in the archive").toHaveLength(1);
    return rows[0]!;
  });
}

/** Every event of the game, from its creation, including those that no socket was there to see. */
export async function archivedEvents(database: Database, id: string): Promise<Message[]> {
  await archivedGame(database, id);
  const rows = await database.sql(
    `SELECT version, event FROM moves WHERE game_id = '${id}' UNION ALL ` +
      `SELECT version, event FROM other_events WHERE game_id = '${id}' ORDER BY version`,
  );
  return rows.map(({ version, event }) => ({ ...JSON.parse(event as string), game: id, version }));
}

/** Every row of every table, as a text to search with a line for each table. */
export async function everythingStored(database: Database): Promise<string> {
  const tables: Record<string, unknown>[] = [];
  if (inject("sharedPostgres")) {
    // In one query, since psql is slow to start.
    const names = await database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
    const selects = names.map(
      ({ tablename: name }) => `SELECT '${name}' AS name, json_agg(t) AS content FROM ${name} t`,
    );
    tables.push(...(await database.sql(selects.join(" UNION ALL "))));
  } else {
    for (const { name } of await database.sql("SELECT name FROM sqlite_master WHERE type = 'table'")) {
      tables.push({ name, content: await database.sql(`SELECT * FROM ${name}`) });
    }
  }
  return tables.map(({ name, content }) => `${name}: ${JSON.stringify(content)}`).join("\n");
}
