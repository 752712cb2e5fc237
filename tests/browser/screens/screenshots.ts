// `npm run screenshots`. It runs under Vitest because the scenes use the tests' helpers.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, test } from "vitest";
import { launchBrowser } from "../../support/browser";
import { showAs, THEMES, withScene } from "./scene";
import { SCENES } from "./scenes";

const LANGUAGES = ["en", "hi", "es"];
const language = process.env.SERPENTINE_LANGUAGE ?? "en";
if (!LANGUAGES.includes(language)) throw new Error(`SERPENTINE_LANGUAGE must be one of ${LANGUAGES.join(", ")}`);

const FOLDER = fileURLToPath(new URL(`../../../build/screens/${language}`, import.meta.url));

/** With the width that each gets on a contact sheet, where the phone's two pictures stand side by side. */
const DEVICES = [
  { width: 360, height: 640, shown: 360, flow: "row" },
  { width: 768, height: 1024, shown: 384, flow: "column" },
  { width: 1440, height: 900, shown: 820, flow: "column" },
];

let browser: Browser;
beforeAll(async () => void (browser = await launchBrowser()));
afterAll(() => browser?.close());

const picture = (png: Buffer, width: number) =>
  `<img width="${width}" src="data:image/png;base64,${png.toString("base64")}">`;
const group = (flow: string, parts: string[]) =>
  `<div style="display: flex; flex-direction: ${flow}; align-items: start; gap: 10px">${parts.join("")}</div>`;

async function writeSheet(name: string, groups: string[]): Promise<void> {
  const page = await browser.newPage({ viewport: { width: 1970, height: 100 } });
  await page.setContent(`<body style="background: #888">${group("row", groups)}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, fullPage: true });
  await page.close();
}

test.each(SCENES.map((scene) => [scene.name, scene] as const))("%s", (name, scene) =>
  withScene(browser, scene, { locale: language }, async (page) => {
    await mkdir(`${FOLDER}/${name}`, { recursive: true });
    const groups: string[] = [];
    for (const { width, height, shown, flow } of DEVICES) {
      const pictures: string[] = [];
      for (const theme of THEMES) {
        await showAs(page, { width, height }, theme);
        const png = await page.screenshot({ fullPage: true });
        await writeFile(`${FOLDER}/${name}/${width}x${height}-${theme}.png`, png);
        pictures.push(picture(png, shown));
      }
      groups.push(group(flow, pictures));
    }
    await writeSheet(name, groups);
  }),
);
