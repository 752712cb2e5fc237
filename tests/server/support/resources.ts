import { readdirSync } from "node:fs";
import type { Server } from "../../support/server";
import { outputOf } from "./commands";

/** Lowers a soft limit of the running server, and gives the function that puts it back. */
export async function lowerLimit(
  { pid }: Server,
  resource: "fsize" | "nofile",
  to: number,
): Promise<() => Promise<void>> {
  const prlimit = (...args: string[]) => outputOf("prlimit", ["--pid", String(pid), ...args]);
  const before = (await prlimit(`--${resource}`, "--output=SOFT", "--noheadings")).trim();
  await prlimit(`--${resource}=${to}:`);
  return async () => void (await prlimit(`--${resource}=${before}:`));
}

export const openDescriptors = ({ pid }: Server) => readdirSync(`/proc/${pid}/fd`).length;
