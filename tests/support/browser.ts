import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";

/** Leads to loopback, yet the browser treats it like any other host on a household's network: as not secure. */
export const INSECURE_HOST = "serpentine.test";
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const WAIT_MS = 20_000;

function findProgram(name: string): string {
  const candidates = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  const found = candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`There is no \`${name}\` on the PATH. \`./run prepare\` installs it.`);
  return found;
}

/** The headless shell is Chromium's engine without its windows and menus, which cost a third of a test's time. */
export function launchBrowser(program = "chromium-headless-shell"): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram(program),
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
