import type { TestProject } from "vitest/node";
import { Postgres } from "./postgres";

declare module "vitest" {
  interface ProvidedContext {
    /** The URL of the PostgreSQL that deployments share. Where it is provided, they are clusters. */
    sharedPostgres?: string;
  }
}

export default async function startSharedPostgres(project: TestProject): Promise<() => Promise<void>> {
  const postgres = await Postgres.create();
  await postgres.start();
  // No test crashes this server, and each database that is dropped would wait for the disk.
  await postgres.database.run("ALTER SYSTEM SET fsync = off", "SELECT pg_reload_conf()");
  project.provide("sharedPostgres", postgres.database.url);
  return () => postgres.remove();
}
