import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestContext } from "vitest";

export const makeFolder = () => mkdtempSync(join(tmpdir(), "serpentine-"));
export const removeFolder = (folder: string) => rmSync(folder, { recursive: true, force: true });

export function ownFolder(test: Pick<TestContext, "onTestFinished">): string {
  const folder = makeFolder();
  test.onTestFinished(() => removeFolder(folder));
  return folder;
}
