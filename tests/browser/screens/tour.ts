import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, test } from "vitest";
import { routeAt } from "../../../web/src/site/routes";
import { BRISK } from "../../server/support/games";
import type { Site } from "../../server/support/http";
import { INSECURE_HOST, launchBrowser, newDevice } from "../../support/browser";
import { startServer } from "../../support/server";
import type { Scene, Stage } from "./scene";
import { SCENES } from "./scenes";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Size {
  width: number;
  height: number;
}

export const DESKTOP = { width: 1440, height: 900 };

/** Chromium logs every refused or failed request, and several scenes are about just that. */
const FAILED_REQUEST = /Failed to load resource|WebSocket connection|net::ERR_/;

function stageOf(site: Site, page: Page, origin: string): Stage {
  const see = (selector: string) => page.locator(selector).filter({ visible: true }).first().waitFor();
  return {
    site,
    page,
    see,
    async visit(path, awaited, viewer) {
      if (viewer) await page.context().addCookies([{ name: "serpentine_session", value: viewer.token, url: origin }]);
      await page.goto(origin + path);
      await see(awaited);
    },
    async choose(settings) {
      await page.goto(`${origin}/api/v1/boards`);
      await page.evaluate((json) => localStorage.setItem("serpentine.settings", json), JSON.stringify(settings));
    },
    go: (path) =>
      page.evaluate((path) => {
        history.pushState(null, "", path);
        dispatchEvent(new PopStateEvent("popstate"));
      }, path),
  };
}

/** Changes the device under an open page, and waits until the page has been drawn to suit it. */
export async function showAs(page: Page, size: Size, theme: Theme): Promise<void> {
  await Promise.all([page.setViewportSize(size), page.emulateMedia({ colorScheme: theme })]);
  await page.locator(`html[data-theme=${theme}]`).waitFor({ state: "attached" });
  await page.evaluate(async () => {
    await document.fonts.ready;
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  });
}

/** Storage needs no clearing, since each scene's server has another port. */
async function reset(page: Page): Promise<void> {
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.context().setOffline(false);
  await page.context().clearCookies();
  await page.setViewportSize(DESKTOP);
}

/**
 * Makes a test of each scene, which sets it up and lets `look` at it, and also fails if the page reports an error. The
 * scenes share a tab, because opening one costs as much as the rest of a scene.
 */
export function tour(options: BrowserContextOptions, look: (page: Page, scene: Scene) => Promise<void>): void {
  const problems: string[] = [];
  let browser: Browser;
  let page: Page;

  beforeAll(async () => {
    browser = await launchBrowser();
    page = await newDevice(browser, { viewport: DESKTOP, colorScheme: "dark", ...options }, problems);
  });
  afterAll(() => browser?.close());

  test.each(SCENES.map((scene) => [scene.name, scene] as const))("%s", async (_, scene) => {
    const server = await startServer({ args: [...BRISK, "--start-after-ms", "600000", ...(scene.serverArgs ?? [])] });
    try {
      problems.length = 0;
      await scene.setUp(stageOf({ url: () => server.url }, page, `http://${INSECURE_HOST}:${server.port}`));
      const route = routeAt(new URL(page.url()).pathname).name;
      if (route !== scene.route) throw new Error(`The scene claims ${scene.route}, but ended on ${route}`);
      await look(page, scene);
      const unexpected = problems.filter((problem) => !FAILED_REQUEST.test(problem));
      if (unexpected.length > 0) throw new Error(`The page reported:\n${unexpected.join("\n")}`);
    } finally {
      await reset(page).finally(() => server.stop("SIGKILL"));
    }
  });
}
