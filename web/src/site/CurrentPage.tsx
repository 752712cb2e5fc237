import type { ComponentType } from "react";
import { CodePage } from "../pages/CodePage";
import { HomePage } from "../pages/HomePage";
import { QueuePage } from "../pages/QueuePage";
import { commonText } from "../text/common";
import { Notice } from "../ui/Notice";
import { usePath } from "../ui/router";
import { lazyPage, preloadPage } from "./lazyPage";
import { routeAt, ROUTES, type BundledRoute, type ParamsFor, type RouteName } from "./routes";

const BUNDLED_PAGES: { [Name in BundledRoute]: ComponentType<ParamsFor<Name>> } = {
  home: HomePage,
  code: CodePage,
  queue: QueuePage,
};

// The table has checked each page against the parameters of its own pattern.
const PAGES = Object.fromEntries(
  Object.entries(ROUTES).map(([name, { load }]) => [name, load ? lazyPage(load) : BUNDLED_PAGES[name as BundledRoute]]),
) as Record<RouteName, ComponentType<object>>;

// Most visits lead to a game, so its code is on its way from the first touch.
const preloadGame = () => preloadPage(ROUTES.game.load);
if (routeAt(location.pathname).name === "game") preloadGame();
for (const type of ["pointerdown", "keydown"]) addEventListener(type, preloadGame, { once: true });

/** It must draw only on navigation: drawn again, it would notice `renamePage` and open the page afresh. */
export function CurrentPage() {
  const path = usePath();
  const { name, params } = routeAt(path);
  if (!name) return <Notice title={commonText.noSuchPage}>{commonText.checkLink}</Notice>;
  const Page = PAGES[name];
  return <Page key={path} {...params} />;
}
