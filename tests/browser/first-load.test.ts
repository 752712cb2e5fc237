import type { Request } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { useSite } from "./site";

const MAX_BYTES = 150_000;

const site = useSite();

test.each(["en", "hi", "es"])("the first load in %s is small, our own, and cached for good", async (locale) => {
  const page = await site.visit("about:blank", { ...PHONE, locale });
  const requests: Request[] = [];
  page.on("request", (request) => requests.push(request));
  await page.goto("/");
  await page.locator(".showcase .board").waitFor();
  await page.waitForLoadState("networkidle");
  expect(await page.locator("html").getAttribute("lang")).toBe(locale);

  const { origin } = new URL(page.url());
  expect(requests.map((request) => request.url()).filter((url) => !url.startsWith(`${origin}/`))).toEqual([]);

  const code = requests.filter((request) => /\.(js|css)$/.test(request.url()));
  const headers = await Promise.all(code.map(async (request) => (await request.response())!.headers()));
  for (const header of headers) expect(header["cache-control"]).toBe("public, max-age=31536000, immutable");
  // The entry, the style, the client and one catalogue. More would be a page that should load on demand.
  expect(code.map((request) => request.url())).toHaveLength(4);

  const bytes = headers.reduce((sum, header) => sum + Number(header["content-length"]), 0);
  console.info(`First load in ${locale}: ${bytes} bytes of script and style`);
  expect(bytes).toBeLessThanOrEqual(MAX_BYTES);
});

test("the licences name the bundled packages", async () => {
  const page = await site.visit("/licences.txt");
  site.expectConsoleError(/favicon/);
  const text = await page.locator("body").innerText();
  for (const name of ["react-dom", "swr", "intl-messageformat", "uqr", "@fontsource-variable/fredoka"]) {
    expect(text).toContain(`# ${name}\n`);
  }
});
