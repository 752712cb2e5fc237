import { execFile } from "node:child_process";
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
  let server: Server;
  let browser: Browser;
  let problems: string[] = [];
  let expected: RegExp[] = [];

  beforeAll(async () => {
    server = await startServer({ args: ["--no-rate-limits", "--bot-delay-ms", "30", ...serverArgs] });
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
