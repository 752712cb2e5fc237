import { useSyncExternalStore } from "react";
import { tabSocket } from "../live/tab-socket";
import { hasUnsavedWork, isLongStay, isSafeToReload, watchActivity } from "./activity";
import { keepAssets, ownBuildId, servedBuild, type Build } from "./build";

const CHECK_MS = 300_000;
const STALE_CHECK_MS = 4000;
const RELOAD_GAP_MS = 30_000;
const RELOAD_KEY = "serpentine.reloaded";

let own: Build | undefined;
let stale = false;
let heldByWork = false;
let timer: ReturnType<typeof setTimeout> | undefined;
const listeners = new Set<() => void>();

/** While a cluster is half updated, a reload may bring the old build again, so the next one has to wait. */
function reloadFor(buildId: string): void {
  try {
    const last = JSON.parse(sessionStorage.getItem(RELOAD_KEY) ?? "{}") as { buildId?: string; time?: number };
    if (last.buildId === buildId && Date.now() - (last.time ?? 0) < RELOAD_GAP_MS) return;
    sessionStorage.setItem(RELOAD_KEY, JSON.stringify({ buildId, time: Date.now() }));
  } catch {
    // Without storage, the page's own age is the only guard.
    if (performance.now() < RELOAD_GAP_MS) return;
  }
  location.reload();
}

/** For code that failed to load. Many browsers remember such a failure, so only a reload tries again. */
export async function reloadIfServed(): Promise<void> {
  const served = await servedBuild();
  if (served) reloadFor(served.id);
}

function keepOwnAssets(): void {
  if (own && !stale) void keepAssets(own);
}

/** Reloads only straight after an answer: without a service worker, a reload with no server would lose the page. */
async function check(pageIsNew = false): Promise<void> {
  const served = await servedBuild();
  if (served) stale = served.id !== ownBuildId;
  if (served && !stale) own = served;
  if (isLongStay(location.pathname)) keepOwnAssets();

  clearTimeout(timer);
  timer = setTimeout(() => void check(), stale ? STALE_CHECK_MS : CHECK_MS);
  if (served && stale && (pageIsNew || (await isSafeToReload()))) reloadFor(served.id);

  heldByWork = stale && hasUnsavedWork();
  for (const notify of listeners) notify();
}

/** Reloads the page at the first safe moment after the server has got another build of the client. */
export function followUpdates(): void {
  watchActivity(keepOwnAssets, () => {
    if (stale) void check(true);
    else if (isLongStay(location.pathname)) keepOwnAssets();
  });
  if (!ownBuildId) return;
  const checkNow = () => void check();
  // A socket is lost, among other times, when the server is replaced.
  tabSocket.listen({ opened: (afterLoss) => afterLoss && checkNow() });
  addEventListener("online", checkNow);
  addEventListener("vite:preloadError", checkNow);
  document.addEventListener("visibilitychange", () => document.hidden || checkNow());
  checkNow();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

/** Whether an update waits for the user to finish with this page. */
export const useUpdateHeld = () => useSyncExternalStore(subscribe, () => heldByWork);
