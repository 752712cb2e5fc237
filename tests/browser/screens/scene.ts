import type { Page } from "playwright-core";
import type { Settings } from "../../../web/src/settings/settings";
import type { RouteName } from "../../../web/src/site/routes";
import type { Player } from "../../server/support/client";
import type { Site } from "../../server/support/http";

export interface Stage {
  /** A server that is the scene's own, and so starts empty. */
  site: Site;
  /** Later scenes use it too, so it must get no script of `addInitScript`. */
  page: Page;
  /** Opens a path, as that player if there is one, and waits for an element. */
  visit(path: string, awaited: string, viewer?: Player): Promise<void>;
  /** Gives the device these settings, before a visit. */
  choose(settings: Partial<Settings>): Promise<void>;
  see(selector: string): Promise<void>;
  /** Follows a link inside the client, as a click would, without loading the page again. */
  go(path: string): Promise<void>;
}

/** A screen in one state. It finds elements by class or role, never by their words, so that it works in any language. */
export interface Scene {
  name: string;
  /** The route that it ends on, or null for an address that has none. */
  route: RouteName | null;
  /** Further options of `serve`. */
  serverArgs?: string[];
  setUp(stage: Stage): Promise<void>;
}
