import { execFileSync } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { TestContext } from "vitest";
import { ownFolder } from "./folders";

const SOURCE = fileURLToPath(new URL("wall-clock.c", import.meta.url));

/** A machine's wall clock, which a test can set. It is read by the processes that are started with its environment. */
export class WallClock {
  readonly env: Record<string, string>;
  private readonly file: string;
  private offsetSeconds = 0;

  constructor(test: Pick<TestContext, "onTestFinished">) {
    const folder = ownFolder(test);
    const library = join(folder, "wall-clock.so");
    execFileSync("gcc", ["-shared", "-fPIC", "-o", library, SOURCE]);
    this.file = join(folder, "offset");
    this.env = { LD_PRELOAD: library, WALL_CLOCK_OFFSET_FILE: this.file };
    this.step(0);
  }

  now(): number {
    return Date.now() + this.offsetSeconds * 1000;
  }

  step(seconds: number): void {
    this.offsetSeconds += seconds;
    // In one step, so that no process reads half a file.
    writeFileSync(`${this.file}.next`, String(this.offsetSeconds));
    renameSync(`${this.file}.next`, this.file);
  }
}
