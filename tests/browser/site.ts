import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from "vitest";
import type { GameRecord } from "../../web/src/api/types";
import { INSECURE_HOST, launchBrowser, newDevice } from "../support/browser";
import { startProxy } from "../support/proxy";
import { BINARY, startServer, type Server } from "../support/server";

/**
 * Runs a server and a browser for the tests of one file. Pages are loaded over plain HTTP, and a test fails if one of
 * them logs an error that the test did not expect.
 */
export function useSite(serverArgs: string[] = []) {
  const args = ["--no-rate-limits", "--bot-delay-ms", "30", ...serverArgs];
  let dataDir: string;
  let server: Server;
  let browser: Browser;
  let problems: string[] = [];
  let expected: RegExp[] = [];

  beforeAll(async () => {
    dataDir = mkdtempSync(join(tmpdir(), "serpentine-"));
    server = await startServer({ args, dataDir });
    browser = await launchBrowser();
  });

  afterEach(async () => {
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    [problems, expected] = [[], []];
    expect(unexpected).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(dataDir, { recursive: true, force: true });
  });

  async function visit(path = "/", options: BrowserContextOptions = {}, port = server.port): Promise<Page> {
    const page = await newDevice(browser, { baseURL: `http://${INSECURE_HOST}:${port}`, ...options }, problems);
    await page.goto(path);
    return page;
  }

  return {
    visit,

    async visitThroughProxy(path: string, options: BrowserContextOptions = {}) {
      const network = await startProxy(server.port);
      onTestFinished(() => network.close());
      expected.push(/WebSocket connection|net::ERR_/);
      return { page: await visit(path, options, network.port), network };
    },

    /** Loopback counts as secure, so there the page gets its service worker. */
    visitSecurely: (path: string, options: BrowserContextOptions = {}) =>
      visit(path, { baseURL: server.url, ...options }),

    async stopServer(): Promise<void> {
      expected.push(/WebSocket connection|net::ERR_|status of 503/);
      await server.stop();
    },

    /** Starts the server again, at its address and on its data. `webDir` is another build of the client. */
    async startServer(webDir?: string): Promise<void> {
      server = await startServer({
        args,
        dataDir,
        port: server.port,
        env: webDir ? { SERPENTINE_WEB_DIR: webDir } : {},
      });
    },

    expectConsoleError: (pattern: RegExp) => void expected.push(pattern),

    /** Runs `serpentine admin` on the server's database, and returns what it printed. */
    async admin(...args: string[]): Promise<string> {
      return (await promisify(execFile)(BINARY, ["admin", "--data", server.dataDir, ...args])).stdout;
    },

    /** The record of the game that a page shows, straight from the server. */
    async record(page: Page): Promise<GameRecord> {
      const response = await fetch(`${server.url}/api/v1/games/${page.url().split("/").at(-1)}/record`);
      return (await response.json()) as GameRecord;
    },
  };
}
