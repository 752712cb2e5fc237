import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { eventually, press, see } from "./actions";
import { useSite } from "./site";

const site = useSite();

/** From 0 for black to 255 for white. */
async function brightness(page: Page, selector: string): Promise<number> {
  const colour = await page
    .locator(selector)
    .first()
    .evaluate((element) => getComputedStyle(element).backgroundColor);
  const [red = 0, green = 0, blue = 0] = colour.match(/\d+/g)!.map(Number);
  return (red + green + blue) / 3;
}

async function looks(page: Page): Promise<string> {
  const levels = [await brightness(page, "html"), await brightness(page, ".card")];
  if (levels.every((level) => level < 64)) return "dark";
  return levels.every((level) => level > 192) ? "light" : "mixed";
}

test("the theme follows the system until one is chosen, which is then kept", async () => {
  const page = await site.visit("/", { colorScheme: "dark" });
  const barColour = () => page.locator("meta[name=theme-color]").getAttribute("content");
  expect(await looks(page)).toBe("dark");
  const darkBar = await barColour();
  await page.emulateMedia({ colorScheme: "light" });
  await eventually(() => looks(page)).toBe("light");
  expect(await barColour()).not.toBe(darkBar);

  await press(page, "Settings");
  await page.getByLabel("Dark").check();
  // The theme must not wait for the bulk of the script.
  await page.route("**/assets/start-*.js", () => undefined);
  await page.reload({ waitUntil: "commit" });
  await page.locator("html[data-theme=dark]").waitFor({ state: "attached" });
  expect(await brightness(page, "html")).toBeLessThan(64);
});

test("the language follows the device until one is chosen, and refusals follow it", async () => {
  site.expectConsoleError(/status of 40[04]/);
  const page = await site.visit("/", { locale: "es-MX" });
  await see(page, "Serpientes y escaleras");
  await page.getByLabel("Tu nombre").fill("A".repeat(200));
  await press(page, /^Jugar ya/);
  expect(await page.getByRole("alert").innerText()).toMatch(/^No se ha aceptado\. \(.*name.*\)$/i);

  await press(page, "Ajustes");
  await page.getByLabel("Idioma").selectOption({ label: "हिन्दी (traducido por un modelo)" });
  await see(page, "साँप-सीढ़ी");
  expect(await page.locator("html").getAttribute("lang")).toBe("hi");
  await page.goto(`/replay/${"0".repeat(32)}`);
  await see(page, "यह नहीं मिला");
});
