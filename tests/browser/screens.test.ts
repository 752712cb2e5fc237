import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { paths } from "../../web/src/ui/router";
import { loadAxe, sidewaysOverflow, violations } from "./screens/audit";
import { routeOf } from "./screens/scene";
import { SCENES } from "./screens/scenes";
import { DESKTOP, showAs, tour } from "./screens/tour";

/** The width to which WCAG asks a page to reflow. */
const NARROWEST = { width: 320, height: 568 };

test("every route has a scene", () => {
  const withoutScene = (routes: string[]) => routes.filter((route) => !SCENES.some((scene) => scene.route === route));
  const linked = Object.values(paths).map((path) => routeOf(typeof path === "string" ? path : path("id")));
  expect(withoutScene(linked)).toEqual([]);

  // Some addresses are typed or scanned, and never linked to.
  const router = readFileSync(new URL("../../web/src/site/Routes.tsx", import.meta.url), "utf8");
  const sections = [...router.matchAll(/section === "([^"]+)"/g)].map(([, section]) => `/${section}/*`);
  expect(sections).toContain("/c/*");
  expect(withoutScene(sections)).toEqual([]);
});

// One theme is checked on each layout, which covers both themes and both layouts in two runs of axe-core.
tour({}, async (page, { name }) => {
  await loadAxe(page);
  await showAs(page, DESKTOP, "dark");
  const darkAndWide = await violations(page);
  await showAs(page, NARROWEST, "light");
  const found = { darkAndWide, lightAndNarrow: await violations(page), overflow: await sidewaysOverflow(page) };
  expect(found, name).toEqual({ darkAndWide: [], lightAndNarrow: [], overflow: [] });
});
