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

/** Every row of every table, as one text to search. */
export async function everythingStored(database: Database): Promise<string> {
  const tables = await database.sql(
    inject("sharedPostgres")
      ? "SELECT tablename AS name FROM pg_tables WHERE schemaname = 'public'"
      : "SELECT name FROM sqlite_master WHERE type = 'table'",
  );
  let text = "";
  for (const { name } of tables) text += `${name}: ${JSON.stringify(await database.sql(`SELECT * FROM ${name}`))}\n`;
  return text;
}
