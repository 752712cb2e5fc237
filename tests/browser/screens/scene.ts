import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import type { Player } from "../../server/support/client";
import { BRISK } from "../../server/support/games";
import type { Site } from "../../server/support/http";
import { INSECURE_HOST, newDevice } from "../../support/browser";
import { startServer } from "../../support/server";

export const THEMES = ["light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export interface Size {
  width: number;
  height: number;
}

export interface Stage {
  /** A server that is the scene's own, and so starts empty. */
  site: Site;
  page: Page;
  /** Opens a path, as that player if there is one, and waits for an element. */
  visit(path: string, awaited: string, viewer?: Player): Promise<void>;
  see(selector: string): Promise<void>;
  /** Follows a link inside the client, as a click would, without loading the page again. */
  go(path: string): Promise<void>;
}

/** A screen in one state. It finds elements by class or role, never by their words, so that it works in any language. */
export interface Scene {
  name: string;
  /** The address that it ends on, with `*` for all that follows the first part. */
  route: string;
  /** Further options of `serve`. */
  serverArgs?: string[];
  setUp(stage: Stage): Promise<void>;
}

/** "/g/5f0c" is "/g/*". */
export const routeOf = (path: string) => path.replace(/[?#].*/, "").replace(/^(\/[^/]+)\/.+/, "$1/*");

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
      await page.goto(path);
      await see(awaited);
    },
    go: (path) =>
      page.evaluate((path) => {
        history.pushState(null, "", path);
        dispatchEvent(new PopStateEvent("popstate"));
      }, path),
  };
}

/** Sets a scene up, lets `look` at it, and takes it down. Fails if the page reports an error meanwhile. */
export async function withScene(
  browser: Browser,
  scene: Scene,
  options: BrowserContextOptions,
  look: (page: Page) => Promise<void>,
): Promise<void> {
  const server = await startServer({ args: [...BRISK, "--start-after-ms", "600000", ...(scene.serverArgs ?? [])] });
  const origin = `http://${INSECURE_HOST}:${server.port}`;
  const problems: string[] = [];
  const page = await newDevice(browser, { baseURL: origin, ...options }, problems);
  try {
    await scene.setUp(stageOf({ url: () => server.url }, page, origin));
    const route = routeOf(new URL(page.url()).pathname);
    if (route !== scene.route) throw new Error(`The scene claims ${scene.route}, but ended on ${route}`);
    await look(page);
    const unexpected = problems.filter((problem) => !FAILED_REQUEST.test(problem));
    if (unexpected.length > 0) throw new Error(`The page reported:\n${unexpected.join("\n")}`);
  } finally {
    await page.context().close();
    await server.stop("SIGKILL");
  }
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
