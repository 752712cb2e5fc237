import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  addLocalPlayer,
  createRoom,
  eventually,
  LONG_BOARD,
  pathOf,
  press,
  roll,
  rollButton,
  see,
  startGame,
} from "./actions";
import { goTo, post } from "./lobby-actions";
import { makeNextBuild, NEXT_BUILD } from "./next-build";
import { useSite } from "./site";

const site = useSite();

const buildOf = (page: Page) => page.locator("meta[name=build]").getAttribute("content");
const runsNextBuild = (page: Page) =>
  page.locator(`meta[name=build][content=${NEXT_BUILD}]`).waitFor({ state: "attached" });
const returnToTab = (page: Page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function installed(): Promise<Page> {
  const page = await site.visitSecurely("/");
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return page;
}

async function serve(webDir?: string): Promise<void> {
  await site.stopServer();
  await site.startServer(webDir);
}

/** Waits until the page has fetched every file of its build, and returns their paths. */
async function keptItsFiles(page: Page): Promise<string[]> {
  const assets: string[] = await page.evaluate(async () => (await (await fetch("/version.json")).json()).assets);
  const missing = (paths: string[]) =>
    paths.filter((path) => performance.getEntriesByName(location.origin + path).length === 0);
  await eventually(() => page.evaluate(missing, assets)).toEqual([]);
  return assets;
}

function storedPaths(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return stores.flat().map(({ url }) => new URL(url).pathname);
  });
}

test("Chromium accepts the manifest, and its icons have the sizes that it states", async () => {
  const page = await installed();
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data!) as { icons: { src: string; sizes: string }[]; display: string };
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512", "512x512"]);
  for (const { src, sizes } of icons) {
    const measured = await page.evaluate(async (src) => {
      const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
      return `${width}x${height}`;
    }, src);
    expect(measured).toBe(sizes);
  }
});

test("the shell opens with no server on any link, says so, and carries on when the server is back", async () => {
  const page = await installed();
  await press(page, /^Play now/);
  await rollButton(page).waitFor();
  const game = pathOf(page);
  expect((await storedPaths(page)).filter((path) => !path.startsWith("/assets/"))).toEqual(["/"]);

  await site.stopServer();
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  await page.goto("/");
  await see(page, "Every game needs the network");
  await press(page, "Settings");
  await page.getByLabel("Language").selectOption("es");
  await see(page, "Estás sin conexión");
  await page.goto(game);
  await see(page, "Esto necesita conexión");

  await site.startServer();
  await rollButton(page).waitFor();
});

test("over plain HTTP an update waits for the end of a game, whose other pages still load", async () => {
  const page = await site.visit("/new");
  await createRoom(page, "Ann", LONG_BOARD);
  await addLocalPlayer(page, "Ben");
  await startGame(page);
  const oldStudio = (await keptItsFiles(page)).find((path) => /StudioPage.*\.js/.test(path));
  const oldBuild = await buildOf(page);

  const nextCheck = () => page.waitForResponse((response) => response.url().endsWith("/version.json") && response.ok());
  await serve(makeNextBuild());
  // Three checks span more than the pause that any tap earns.
  for (let checks = 0; checks < 3; checks++) await nextCheck();
  await roll(page);
  expect(await buildOf(page)).toBe(oldBuild);
  expect(await page.evaluate(`import("${oldStudio}").then((module) => Object.keys(module).length)`)).toBeGreaterThan(0);

  await post(page, `/games/${pathOf(page).split("/").at(-1)}/resign`, { seat: 0 });
  await runsNextBuild(page);
  await page.locator(".result").waitFor();
  await serve();
});

test("an idle page updates on return, and one with typing in it when it is left", async () => {
  const [idle, typing] = await Promise.all([installed(), site.visit("/new")]);
  await typing.getByLabel("Crooked dice").fill("1 1 1 1 1 3");
  await keptItsFiles(typing);
  await serve(makeNextBuild());
  await Promise.all([idle, typing].map(returnToTab));
  await runsNextBuild(idle);

  await see(typing, "A new version is ready");
  expect(await typing.getByLabel("Crooked dice").inputValue()).toBe("1 1 1 1 1 3");
  await press(typing, "Dismiss");
  await goTo(typing, "Play");
  await runsNextBuild(typing);

  // The new build is also the one that opens offline.
  const stored = () =>
    idle.evaluate(async (id) => Boolean(await caches.match("/", { cacheName: `serpentine-${id}` })), NEXT_BUILD);
  await eventually(stored).toBe(true);
  await eventually(() =>
    idle.evaluate(async () => {
      const { installing, waiting } = await navigator.serviceWorker.ready;
      return Boolean(installing ?? waiting);
    }),
  ).toBe(false);
  await site.stopServer();
  await idle.reload();
  expect(await buildOf(idle)).toBe(NEXT_BUILD);
  await see(idle, "You are offline");
  await site.startServer();
});
