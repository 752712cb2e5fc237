import { expect, test } from "vitest";
import { ROUTES } from "../../web/src/site/routes";
import { loadAxe, sidewaysOverflow, violations } from "./screens/audit";
import { SCENES } from "./screens/scenes";
import { DESKTOP, showAs, tour } from "./screens/tour";

/** The width to which WCAG asks a page to reflow. */
const NARROWEST = { width: 320, height: 568 };

test("every route has a scene", () => {
  const shown = new Set<string | null>(SCENES.map(({ route }) => route));
  expect(Object.keys(ROUTES).filter((name) => !shown.has(name))).toEqual([]);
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
