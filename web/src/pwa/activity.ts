// What a reload, or leaving the page, would cost the user at this moment.
import { isPlayingAt } from "../session/identity";
import { routeAt } from "../site/routes";

/** A tap may have started requests that should finish, and a game that has ended is still being shown. */
const CALM_MS = 6000;

const edited = new Set<EventTarget | null>();
let lastBusy = -Infinity;

/** Calls `onWork` when something is typed, and `onNewPage` when a navigation has left all work behind. */
export function watchActivity(onWork: () => void, onNewPage: () => void): void {
  let path = location.pathname;
  addEventListener("click", () => (lastBusy = performance.now()), { capture: true });
  addEventListener("input", ({ target }) => {
    // The settings are saved as they change.
    if (target instanceof Element && target.closest("main")) {
      edited.add(target);
      onWork();
    }
  });
  addEventListener("popstate", () => {
    if (location.pathname === path) return;
    path = location.pathname;
    edited.clear();
    onNewPage();
  });
}

/** These pages may have to outlast their server. */
export const isLongStay = (path: string) => routeAt(path).policy.updateWaitsFor !== "edits";

const holdsText = (field: unknown) =>
  field instanceof HTMLInputElement && field.type === "text" && field.isConnected && field.value !== "";

/** A form that was sent still counts, as what it led to may be shown only once, like a recovery code. */
export function hasUnsavedWork(): boolean {
  const { updateWaitsFor } = routeAt(location.pathname).policy;
  return updateWaitsFor === "game" ? [...edited].some(holdsText) : edited.size > 0 || updateWaitsFor === "leaving";
}

function holdsAnEdit(field: unknown): boolean {
  const isField =
    field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement || field instanceof HTMLSelectElement;
  return isField && field.isConnected && field.form !== null && field.value !== "";
}

/** Whether the page shows a form that is partly filled in, or something that cannot be shown again. */
export const hasEditedForm = () =>
  [...edited].some(holdsAnEdit) || document.querySelector("[data-shown-once]") !== null;

export async function isSafeToReload(): Promise<boolean> {
  const path = location.pathname;
  if (await isPlayingAt(path).catch(() => true)) lastBusy = performance.now();
  return path === location.pathname && !hasUnsavedWork() && performance.now() - lastBusy > CALM_MS;
}
