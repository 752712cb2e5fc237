// `npm run screenshots`. It runs under Vitest because the scenes use the tests' helpers.
import { mkdir, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import type { Page } from "playwright-core";
import { showAs, THEMES, tour } from "./tour";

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

/** The whole page. Playwright's own screenshot takes twice as long, to make a smaller file. */
async function photograph(page: Page, path: string): Promise<Buffer> {
  // Left attached, since detaching brings a page that is offline back online.
  const devtools = await page.context().newCDPSession(page);
  const { cssContentSize, cssLayoutViewport } = await devtools.send("Page.getLayoutMetrics");
  const { data } = await devtools.send("Page.captureScreenshot", {
    clip: { ...cssContentSize, scale: 1 },
    captureBeyondViewport: cssContentSize.height > cssLayoutViewport.clientHeight,
    optimizeForSpeed: true,
  });
  const png = Buffer.from(data, "base64");
  await writeFile(path, png);
  return png;
}

const picture = (png: Buffer, width: number) =>
  `<img width="${width}" src="data:image/png;base64,${png.toString("base64")}">`;
const group = (flow: string, parts: string[]) =>
  `<div style="display: flex; flex-direction: ${flow}; align-items: start; gap: 10px">${parts.join("")}</div>`;

async function writeSheet(page: Page, name: string, groups: string[]): Promise<void> {
  await page.goto("about:blank");
  await page.setViewportSize({ width: 1970, height: 100 });
  await page.setContent(`<body style="background: #888">${group("row", groups)}`);
  await photograph(page, `${FOLDER}/${name}.png`);
}

tour({ locale: language }, async (page, { name }) => {
  await mkdir(`${FOLDER}/${name}`, { recursive: true });
  const groups: string[] = [];
  for (const { width, height, shown, flow } of DEVICES) {
    const pictures: string[] = [];
    for (const theme of THEMES) {
      await showAs(page, { width, height }, theme);
      const png = await photograph(page, `${FOLDER}/${name}/${width}x${height}-${theme}.png`);
      pictures.push(picture(png, shown));
    }
    groups.push(group(flow, pictures));
  }
  await writeSheet(page, name, groups);
});
