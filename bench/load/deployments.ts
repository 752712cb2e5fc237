import { join } from "node:path";
import { Postgres } from "../../tests/cluster/support/postgres";
import { Redis, type RedisServer } from "../../tests/cluster/support/redis";
import { outputOf } from "../../tests/server/support/commands";
import { makeFolder } from "../../tests/server/support/folders";
import { atOnce } from "../../tests/server/support/waiting";
import { startServer, type Server } from "../../tests/support/server";
import type { Site } from "./generator";

export interface Deployment extends Site {
  logs(): string;
  stop(): Promise<unknown>;
}

export const startNode = (args: string[] = [], dataDir?: string) =>
  startServer({ args: ["--no-rate-limits", ...args], dataDir });

export function deploymentOf(servers: Server[]): Deployment {
  return {
    urls: servers.map((server) => server.url),
    pids: { server: servers.map((server) => server.pid) },
    logs: () => servers.map((server) => server.logs()).join(""),
    stop: () => Promise.all(servers.map((server) => server.stop())),
  };
}

export async function startSingle(): Promise<Deployment> {
  return deploymentOf([await startNode()]);
}

export async function startSingleWithTls(): Promise<Deployment> {
  const folder = makeFolder();
  const [certificate, key] = [join(folder, "certificate.pem"), join(folder, "key.pem")];
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=localhost";
  await outputOf("openssl", [...request.split(" "), "-out", certificate, "-keyout", key]);
  return deploymentOf([await startNode(["--tls-cert", certificate, "--tls-key", key])]);
}

const pidOf = async (server: RedisServer) => Number(/process_id:(\d+)/.exec(await server.call("INFO", "server"))![1]);

export interface Cluster extends Deployment {
  /** The ended games that are not yet in PostgreSQL. */
  backlog(): Promise<number>;
  /** In PostgreSQL, with indexes. */
  bytesPerArchivedGame(): Promise<number>;
}

export async function startCluster(): Promise<Cluster> {
  const postgres = await Postgres.create();
  const redis = await Redis.create("with sentinels");
  await Promise.all([redis.start(), postgres.start()]);
  const postmaster = parseInt(await postgres.database.run("SELECT pg_read_file('postmaster.pid')"));
  const nodes = deploymentOf(
    await atOnce(3, () => startNode(["--redis", redis.url, "--postgres", postgres.database.url])),
  );
  return {
    ...nodes,
    pids: {
      ...nodes.pids,
      redis: [await pidOf(redis.primary)],
      replica: [await pidOf(redis.replica!)],
      postgres: [postmaster],
    },
    async backlog() {
      // A missing stream has a length of 0 too, and that must not pass for an archive that keeps up.
      const description = await redis.primary.call("XINFO", "STREAM", "sp:closed");
      return Number(/^length\n(\d+)/.exec(description)![1]);
    },
    async bytesPerArchivedGame() {
      const sizes = ["games", "players", "moves", "other_events"].map((table) => `pg_total_relation_size('${table}')`);
      return Number(await postgres.database.run(`SELECT (${sizes.join(" + ")}) / greatest(count(*), 1) FROM games`));
    },
    async stop() {
      await nodes.stop();
      await Promise.all([redis.remove(), postgres.remove()]);
    },
  };
}
