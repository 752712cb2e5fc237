import { execFile } from "node:child_process";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { querySqlite } from "../../../tests/server/support/commands";
import { range } from "../../../tests/server/support/waiting";

// Users come in cohorts that play among themselves, so one user's history is as long in a large archive as in a small.
export const COHORT = { games: 5000, users: 1000 };
const MS_BETWEEN_GAMES = 2000;
const FILL_TIMEOUT_MS = 1_800_000;
const SEATS = range(4);

const RANDOM_ID = (bytes: number) => `lower(hex(randomblob(${bytes})))`;
const RANDOM_FRACTION = "((random() & 65535) / 65536.0)";

/** The clones, in the order of their ids, with the shortest of the played games as their models. */
function planning(games: number, shortestPercent: number): string {
  const cohorts = games / COHORT.games;
  // Squaring makes a few users play hundreds of games, and most about a dozen. Each seat draws from its own quarter.
  const drawUser = (seat: number) =>
    `n % ${cohorts} * ${COHORT.users} + 4 * CAST(${COHORT.users / 4} * pow(${RANDOM_FRACTION}, 2) AS INT) + ${seat}`;
  const perSeat = (text: (seat: number) => string, glue = ", ") => SEATS.map(text).join(glue);
  return `
    CREATE TEMP TABLE models AS
      SELECT id, ${perSeat((seat) => `(SELECT user_id FROM players WHERE game_id = id AND seat = ${seat}) AS user${seat}`)}
      FROM games WHERE end_reason = 'completed' ORDER BY turns
      LIMIT (SELECT max(1, count(*) * ${shortestPercent} / 100) FROM games);
    CREATE TEMP TABLE people (n INTEGER PRIMARY KEY, id);
    INSERT INTO people SELECT value, ${RANDOM_ID(12)} FROM generate_series(0, ${cohorts * COHORT.users - 1});
    CREATE TEMP TABLE draws AS
      SELECT n, ${RANDOM_ID(16)} AS id, 1 + (random() & 0xffffff) % (SELECT count(*) FROM models) AS model,
        ${RANDOM_FRACTION} AS kind, ${perSeat((seat) => `${drawUser(seat)} AS person${seat}`)}
      FROM (SELECT value AS n FROM generate_series(1, ${games}));
    CREATE TEMP TABLE clones AS
      SELECT draws.id, models.id AS model, kind < 0.7 AS is_public, kind < 0.25 AS rated,
        unixepoch() * 1000 - n * ${MS_BETWEEN_GAMES} AS ended_at, ${perSeat((seat) => `user${seat} AS was${seat}`)},
        ${perSeat((seat) => `(SELECT id FROM people WHERE n = person${seat}) AS user${seat}`)}
      FROM draws JOIN models ON models.rowid = model ORDER BY draws.id;`;
}

/** What a clone has in a column, where the model's row is `old`. */
function cloned(table: string, column: string): string {
  const withNewIds = SEATS.reduce(
    (text, seat) => `replace(${text}, was${seat}, user${seat})`,
    "replace(old.event, model, clones.id)",
  );
  const changes: Record<string, string> = {
    id: "clones.id",
    game_id: "clones.id",
    user_id: `CASE old.user_id ${SEATS.map((seat) => `WHEN was${seat} THEN user${seat}`).join(" ")} END`,
    created_at: "clones.ended_at - (old.ended_at - old.created_at)",
    ended_at: "clones.ended_at",
    is_public: "clones.is_public",
    rated: "clones.rated",
    // A move names neither its game nor its player.
    ...(table === "moves" ? {} : { event: withNewIds }),
  };
  return changes[column] ?? `old.${column}`;
}

function cloning(table: string, columns: string[]): string {
  const key = table === "games" ? "id" : "game_id";
  return `
    CREATE TEMP TABLE model_${table} AS SELECT * FROM ${table} WHERE ${key} IN (SELECT id FROM models);
    CREATE INDEX temp.model_${table}_by_game ON model_${table} (${key});
    DELETE FROM ${table};
    INSERT INTO ${table} (${columns.join()}) SELECT ${columns.map((column) => cloned(table, column)).join()}
      FROM clones CROSS JOIN model_${table} AS old ON old.${key} = model;`;
}

const PEOPLE = `
  INSERT INTO users (id, name, created_at) SELECT id, 'Player ' || n, unixepoch() * 1000 FROM people;
  INSERT INTO sessions (token_hash, user_id, created_at) SELECT ${RANDOM_ID(32)}, id, unixepoch() * 1000 FROM people;
  INSERT INTO dice_counts (subject, faces, face, throws)
    SELECT id, 6, value, 70 + (random() & 7) FROM people, generate_series(1, 6) ORDER BY id;
  INSERT INTO rating_changes (game_id, user_id, game_number, points_before, points_after, ended_at)
    SELECT game_id, user_id, row_number() OVER (PARTITION BY user_id ORDER BY clones.ended_at), 1500, 1540 - 16 * rank,
      clones.ended_at
    FROM clones CROSS JOIN players ON game_id = clones.id WHERE rated ORDER BY game_id;
  INSERT INTO ratings (user_id, hundredths, games, established)
    SELECT user_id, 150000 + random() % 20000 + random() % 20000, count(*), count(*) >= 10
    FROM rating_changes GROUP BY user_id;`;

/**
 * Replaces the games of a stopped server's store by that many clones of them. The clones replay by the rules, but their
 * dice do not verify, since those depend on a game's id.
 */
export async function fillArchive(dataDir: string, games: number, shortestPercent: number): Promise<void> {
  // Read from the store itself, so that this follows the schema.
  const tables = await querySqlite(
    dataDir,
    `SELECT own.name, group_concat(field.name) AS columns FROM sqlite_schema AS own, pragma_table_info(own.name) AS field
     WHERE own.name = 'games' OR (own.type = 'table' AND own.sql LIKE '%game_id TEXT NOT NULL REFERENCES games%')
     GROUP BY own.name`,
  );
  const indexes = await querySqlite(
    dataDir,
    "SELECT name, sql FROM sqlite_schema WHERE type = 'index' AND sql NOTNULL",
  );
  const script = [
    "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY; PRAGMA cache_size = -200000;",
    "BEGIN; DELETE FROM live_logs; DELETE FROM journal;",
    planning(games, shortestPercent),
    ...indexes.map(({ name }) => `DROP INDEX ${name};`),
    ...tables.map(({ name, columns }) => cloning(String(name), String(columns).split(","))),
    PEOPLE,
    ...indexes.map(({ sql }) => `${sql};`),
    "COMMIT; PRAGMA journal_mode = WAL;",
  ];
  const database = join(dataDir, "serpentine.db");
  const filling = promisify(execFile)("sqlite3", ["-batch", "-bail", database], { timeout: FILL_TIMEOUT_MS });
  process.once("exit", () => filling.child.kill("SIGKILL"));
  filling.child.stdin!.end(script.join("\n"));
  await filling;

  // So that no write-back runs beside the measurements.
  const file = await open(database);
  await file.sync().finally(() => file.close());
}
