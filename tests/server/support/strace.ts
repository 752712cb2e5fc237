import { expect } from "vitest";
import { Daemon } from "../../cluster/support/daemon";

/** Attaches strace with those options to the process, for as long as the action takes. The action can read its output. */
export async function withStrace<T>(pid: number, options: string[], action: (output: () => string) => Promise<T>) {
  const strace = new Daemon(["strace", "-f", ...options, "-p", String(pid)], {}, "SIGINT");
  await strace.until(() => expect(strace.output).toContain("attached"));
  return action(() => strace.output).finally(() => strace.stop());
}
