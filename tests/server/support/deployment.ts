import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, inject, type TestContext } from "vitest";
import { startCluster } from "../../cluster/support/cluster";
import { startServer, type Server } from "../../support/server";
import { querySqlite, type Row } from "./commands";
import { stopChecked, UNEXPECTED_FAILURE } from "./exits";
import { makeFolder, removeFolder } from "./folders";
import type { Site } from "./http";

/** A running Serpentine, however many processes it is made of. */
export interface Deployment extends Site {
  /** Each process, to be called by itself. */
  readonly nodes: Site[];
  /** Stops every node with the signal, leaves them down for a while if asked to, and starts them again. */
  restart(signal: NodeJS.Signals, downMs?: number): Promise<void>;
  sql(query: string): Promise<Row[]>;
  /** The options that point `admin` at its database. */
  databaseArgs(): string[];
  /** All that has been logged, across restarts. */
  logs(): string;
  /** Fails unless every node exits cleanly. */
  stop(): Promise<void>;
}

/** One process on SQLite, for the tests that look inside. */
export interface SingleServer extends Deployment {
  dataDir: string;
  process(): Server;
}

export interface DeploymentOptions {
  /** Further options of `serve`. */
  args?: string[];
  /** Further environment variables, for every node. */
  env?: Record<string, string>;
  /** The same for a cluster's Redis. */
  redisEnv?: Record<string, string>;
}

/** Takes over the data folder, and removes it on stopping. */
export async function startSingleServer(
  { args, env }: DeploymentOptions,
  dataDir = makeFolder(),
): Promise<SingleServer> {
  let server = await startServer({ args, env, dataDir });
  let earlierLogs = "";
  const logs = () => earlierLogs + server.logs();
  const url = () => server.url;
  return {
    dataDir,
    logs,
    url,
    nodes: [{ url }],
    process: () => server,
    sql: (query) => querySqlite(dataDir, query),
    databaseArgs: () => ["--data", dataDir],
    async restart(signal, downMs = 0) {
      await stopChecked(server, signal);
      await sleep(downMs);
      const logsSoFar = logs();
      server = await startServer({ args, env, dataDir });
      earlierLogs = logsSoFar;
    },
    async stop() {
      await stopChecked(server).finally(() => removeFolder(dataDir));
      expect(logs()).not.toMatch(UNEXPECTED_FAILURE);
    },
  };
}

/** One server, or two nodes when the tests are run as the `cluster` project. */
export function startDeployment(options: DeploymentOptions = {}): Promise<Deployment> {
  return inject("sharedPostgres") ? startCluster(options) : startSingleServer(options);
}

/** A deployment for all the tests of the enclosing file or suite. */
export function sharedDeployment(args: string[] = []): Omit<Deployment, "stop"> {
  let deployment: Deployment | undefined;
  beforeAll(async () => {
    deployment = await startDeployment({ args });
  });
  afterAll(() => deployment?.stop());
  return {
    get nodes() {
      return deployment!.nodes;
    },
    url: () => deployment!.url(),
    restart: (signal, downMs) => deployment!.restart(signal, downMs),
    sql: (query) => deployment!.sql(query),
    databaseArgs: () => deployment!.databaseArgs(),
    logs: () => deployment!.logs(),
  };
}

type Hooks = Pick<TestContext, "onTestFinished">;

/** A deployment that lasts for one test. */
export async function ownDeployment(test: Hooks, args: string[] = []): Promise<Deployment> {
  const deployment = await startDeployment({ args });
  test.onTestFinished(() => deployment.stop());
  return deployment;
}

export async function ownServer(test: Hooks, args: string[] = [], dataDir?: string): Promise<SingleServer> {
  const server = await startSingleServer({ args }, dataDir);
  test.onTestFinished(() => server.stop());
  return server;
}
