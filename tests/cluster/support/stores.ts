import { inject } from "vitest";
import { Database, Postgres } from "./postgres";
import { Redis, type RedisShape } from "./redis";

export interface StoreOptions {
  redis?: RedisShape;
  /** Further environment variables for the primary. */
  redisEnv?: Record<string, string>;
  /** A PostgreSQL server that the test may stop, in place of a database on the shared one. */
  ownPostgres?: boolean;
}

/** An empty Redis and an empty database. */
export interface Stores {
  redis: Redis;
  database: Database;
  postgres?: Postgres;
  /** The options that point `serve` or `migrate` at them. */
  args: string[];
  remove(): Promise<void>;
}

export async function startStores(options: StoreOptions = {}): Promise<Stores> {
  const postgres = options.ownPostgres ? await Postgres.create() : undefined;
  const borrowed = postgres ? undefined : await new Database(inject("sharedPostgres")!).createAnother();
  const database = borrowed ?? postgres!.database;
  const redis = await Redis.create(options.redis ?? "alone");
  redis.primary.env = options.redisEnv;
  const remove = async () => void (await Promise.all([redis.remove(), postgres?.remove(), borrowed?.drop()]));
  try {
    await redis.start();
    await postgres?.start();
  } catch (error) {
    await remove();
    throw error;
  }
  return { redis, database, postgres, remove, args: ["--redis", redis.url, "--postgres", database.url] };
}
