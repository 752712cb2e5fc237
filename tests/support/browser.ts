import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

/** Leads to loopback, yet the browser treats it like any other host on a household's network: as not secure. */
export const INSECURE_HOST = "serpentine.test";
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const WAIT_MS = 20_000;

function findChromium(): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error("The browser tests need `chromium` on the PATH.");
  return found;
}

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
      `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`,
    ],
  });
}

/** A page with its own cookies and storage. Whatever goes wrong in its tabs is added to `problems`. */
export async function newDevice(browser: Browser, options: BrowserContextOptions, problems: string[]): Promise<Page> {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(WAIT_MS);
  context.on("weberror", (error) => problems.push(String(error.error())));
  context.on("dialog", (dialog) => problems.push(`A dialog opened: ${dialog.message()}`));

  // Chromium reports violations of the Content-Security-Policy here too.
  context.on("console", (message) => {
    const { url } = message.location();
    const newcomerAskedWhoTheyAre = url.endsWith("/api/v1/me") && message.text().includes("401");
    const noRematchYet = url.endsWith("/rematch") && message.text().includes("404");
    if (message.type() === "error" && !newcomerAskedWhoTheyAre && !noRematchYet)
      problems.push(`${message.text()} (${url})`);
  });
  return context.newPage();
}
