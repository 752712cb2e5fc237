import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const NEXT_BUILD = "the-next-build";

const WEB_DIR = process.env.SERPENTINE_WEB_DIR ?? fileURLToPath(new URL("../../build/web", import.meta.url));
const HASHED_CODE = /(-[\w-]{8})\.(js|css)\b/g;

const renamed = (text: string) => text.replace(HASHED_CODE, "$1-next.$2");

/** A folder with the client as a later release would have it: another id, and none of today's scripts or styles. */
export function makeNextBuild(): string {
  const folder = mkdtempSync(join(tmpdir(), "serpentine-web-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(WEB_DIR, folder, { recursive: true, filter: (path) => !path.endsWith(".gz") });

  const { id } = JSON.parse(readFileSync(join(folder, "version.json"), "utf8")) as { id: string };
  const names = [...readdirSync(folder), ...readdirSync(join(folder, "assets")).map((name) => `assets/${name}`)];
  for (const name of names.filter((name) => /\.(html|js|css|json)$/.test(name))) {
    const text = readFileSync(join(folder, name), "utf8");
    rmSync(join(folder, name));
    writeFileSync(join(folder, renamed(name)), renamed(text).replaceAll(id, NEXT_BUILD));
  }
  return folder;
}
