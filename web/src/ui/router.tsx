import { useSyncExternalStore, type ComponentProps, type MouseEvent } from "react";
import { routePaths } from "../site/routes";

export const REVIEW_HASH = "#review";

export const paths = {
  ...routePaths,
  newRoomOn: (boardId: string) => `${routePaths.newRoom}?board=${boardId}`,
  review: (id: string) => routePaths.replay(id) + REVIEW_HASH,
};

export function navigate(path: string, method: "pushState" | "replaceState" = "pushState"): void {
  // Going where one is already must not cost a press of the back button.
  const staying = path === location.pathname + location.search + location.hash;
  history[staying ? "replaceState" : method](null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** Gives the page on show a new address without opening it afresh. */
export function renamePage(path: string): void {
  history.replaceState(null, "", path);
}

function onNavigation(notify: () => void): () => void {
  addEventListener("popstate", notify);
  return () => removeEventListener("popstate", notify);
}

export function usePath(): string {
  return useSyncExternalStore(onNavigation, () => location.pathname);
}

export function Link({ href, ...props }: ComponentProps<"a"> & { href: string }) {
  function follow(event: MouseEvent) {
    // A modified click asks the browser for a new tab or window.
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href);
  }
  return <a href={href} onClick={follow} {...props} />;
}
