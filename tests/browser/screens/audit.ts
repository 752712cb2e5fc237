import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type axe from "axe-core";
import type { Page } from "playwright-core";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
const STANDARDS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
const MAX_NAMED = 4;

/** The page's policy allows no script element, so the source is evaluated from outside. */
export const loadAxe = (page: Page) => page.evaluate(`${AXE}; undefined`);

/** A line for each element that breaks one of axe-core's rules, up to a few for each rule. */
export async function violations(page: Page): Promise<string[]> {
  const broken = await page.evaluate(async (values) => {
    const { axe: inPage } = window as unknown as { axe: typeof axe };
    return (await inPage.run({ runOnly: { type: "tag", values }, resultTypes: ["violations"] })).violations;
  }, STANDARDS);
  return broken.flatMap(({ id, nodes }) =>
    nodes.slice(0, MAX_NAMED).map(({ target, failureSummary = "" }) => {
      return `${id} at ${target.join(" ")}: ${failureSummary.split("\n")[1]?.trim()}`;
    }),
  );
}

/** Nothing if the page fits its window, and otherwise its width and the outermost elements that stick out. */
export function sidewaysOverflow(page: Page): Promise<string[]> {
  return page.evaluate((maxNamed) => {
    const { scrollWidth, clientWidth } = document.documentElement;
    if (scrollWidth <= clientWidth) return [];
    const sticksOut = (element: Element) => element.getBoundingClientRect().right > clientWidth + 0.5;
    const culprits = [...document.querySelectorAll("body *")]
      .filter((element) => sticksOut(element) && !sticksOut(element.parentElement!))
      .map((element) => [element.localName, ...element.classList].join("."));
    return [`${scrollWidth} px wide in a window of ${clientWidth}: ${culprits.slice(0, maxNamed).join(", ")}`];
  }, MAX_NAMED);
}
