// Opens the shell when the server cannot be reached. It never answers for the API or for /version.json.

/** Filled in by the build. `shell` is what the first page needs, in any language. */
declare const BUILD: { id: string; shell: string[] };

const worker = self as unknown as ServiceWorkerGlobalScope;

const CACHE = `serpentine-${BUILD.id}`;
const PAGE_TIMEOUT_MS = 4000;
/** This build's, and the last one's for a tab that is still finishing a game. */
const CACHES_KEPT = 2;

async function storeShell(): Promise<void> {
  const page = await fetch("/", { cache: "no-store" });
  // In a cluster that is half updated, the page may be another build's. The browser then tries again later.
  if (!(await page.clone().text()).includes(BUILD.id)) throw new Error("The server has another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(BUILD.shell);
  await cache.put("/", page);
  await worker.skipWaiting();
}

async function takeOver(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(others.slice(0, 1 - CACHES_KEPT).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** The server comes first, so that a page is never older than it has to be. */
async function openPage(request: Request): Promise<Response> {
  const fresh = fetch(request);
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_TIMEOUT_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), tooLate]);
  if (answer && answer.status < 500) return answer;
  return (await caches.match("/", { cacheName: CACHE })) ?? fresh;
}

async function openAsset(event: FetchEvent): Promise<Response> {
  const stored = await caches.match(event.request, { ignoreVary: true });
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(storeShell()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const { pathname } = new URL(event.request.url);
  const isPage = event.request.mode === "navigate" && !pathname.includes(".") && !pathname.startsWith("/api/");
  if (isPage) event.respondWith(openPage(event.request));
  else if (pathname.startsWith("/assets/")) event.respondWith(openAsset(event));
});
