import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, type TestContext } from "vitest";
import { startServer, type Server } from "../../support/server";
import { querySqlite, type Row } from "./commands";
import type { Site } from "./http";

/** A running Serpentine, however many processes it is made of. */
export interface Deployment extends Site {
  /** Stops every node with the signal, leaves them down for a while if asked to, and starts them again. */
  restart(signal: NodeJS.Signals, downMs?: number): Promise<void>;
  sql(query: string): Promise<Row[]>;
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
}

export const makeFolder = () => mkdtempSync(join(tmpdir(), "serpentine-"));
export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

/** Sanitizers report through the exit status, so it is checked even where stopping is not the point of a test. */
export async function stopChecked(server: Server, signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
  const expected = signal === "SIGKILL" ? { code: null, signal } : { code: 0, signal: null };
  expect(await server.stop(signal), `The server's exit, after logging:\n${server.logs()}`).toEqual(expected);
}

/** Takes over the data folder, and removes it on stopping. */
export async function startSingleServer({ args }: DeploymentOptions, dataDir = makeFolder()): Promise<SingleServer> {
  let server = await startServer({ args, dataDir });
  let earlierLogs = "";
  const logs = () => earlierLogs + server.logs();
  return {
    dataDir,
    logs,
    process: () => server,
    url: () => server.url,
    sql: (query) => querySqlite(dataDir, query),
    async restart(signal, downMs = 0) {
      await stopChecked(server, signal);
      await sleep(downMs);
      const logsSoFar = logs();
      server = await startServer({ args, dataDir });
      earlierLogs = logsSoFar;
    },
    async stop() {
      await stopChecked(server).finally(() => removeFolder(dataDir));
      expect(logs()).not.toMatch(/"event":"(request|chore|task)_failed"/);
    },
  };
}

export function startDeployment(options: DeploymentOptions = {}): Promise<Deployment> {
  return startSingleServer(options);
}

/** A deployment for all the tests of the enclosing file or suite. */
export function sharedDeployment(args: string[] = []): Omit<Deployment, "stop"> {
  let deployment: Deployment | undefined;
  beforeAll(async () => {
    deployment = await startDeployment({ args });
  });
  afterAll(() => deployment?.stop());
  return {
    url: () => deployment!.url(),
    restart: (signal, downMs) => deployment!.restart(signal, downMs),
    sql: (query) => deployment!.sql(query),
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

export function ownFolder(test: Hooks): string {
  const folder = makeFolder();
  test.onTestFinished(() => removeFolder(folder));
  return folder;
}
