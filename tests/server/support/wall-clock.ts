import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { ownFolder } from "./folders";

// The loader puts the folder for this architecture in place of $LIB.
const LIBFAKETIME = "/usr/$LIB/faketime/libfaketimeMT.so.1";

/** A machine's wall clock, which a test can set. It is read by the processes that are started with its environment. */
export class WallClock {
  private readonly file: string;
  private offsetSeconds = 0;

  constructor(test: Pick<TestContext, "onTestFinished">) {
    this.file = join(ownFolder(test), "offset");
    this.step(0);
  }

  /** ASan's allocator would otherwise ask the time while libfaketime is still allocating for its own start. */
  get env(): Record<string, string> {
    return {
      LD_PRELOAD: LIBFAKETIME,
      FAKETIME_TIMESTAMP_FILE: this.file,
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
      ASAN_OPTIONS: "allocator_release_to_os_interval_ms=-1",
    };
  }

  /** So would Redis's jemalloc, which the C library's allocator replaces here. */
  get redisEnv(): Record<string, string> {
    return { ...this.env, LD_PRELOAD: `${LIBFAKETIME}:libc.so.6` };
  }

  now(): number {
    return Date.now() + this.offsetSeconds * 1000;
  }

  step(seconds: number): void {
    this.offsetSeconds += seconds;
    // In one step, so that no process reads half a file.
    writeFileSync(`${this.file}.next`, `${this.offsetSeconds < 0 ? "" : "+"}${this.offsetSeconds}\n`);
    renameSync(`${this.file}.next`, this.file);
  }
}
