import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { TestContext } from "vitest";
import { ownFolder } from "../server/support/folders";
import type { Site } from "../server/support/http";
import { eventually } from "../server/support/waiting";

export interface TracedServer extends Site {
  /** Stops it as systemd would. */
  stop(): Promise<{ code: number | null; trace: string }>;
}

/** Runs `serve` under strace, as the unit does: from /, not as root, and with its settings in the environment. */
export async function traceServer(test: TestContext, program: string, settings: object): Promise<TracedServer> {
  const folder = ownFolder(test);
  chmodSync(folder, 0o777);
  const traceFile = join(folder, "trace");
  const NOBODY = 65534;
  const user = process.getuid!() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const env = { SERPENTINE_LISTEN: "127.0.0.1:0", SERPENTINE_DATA: join(folder, "data"), ...settings };
  // With -D the child is the server itself, so signals and the exit status are its own.
  const child = spawn("strace", ["-D", "-f", "-o", traceFile, program, "serve"], { cwd: "/", env, ...user });
  const closed = once(child, "close");
  test.onTestFinished(() => void child.kill("SIGKILL"));

  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const url = await eventually(() => {
    const address = /ready at (\S+)\n/.exec(output)?.[1];
    if (!address) throw new Error(`The server is not ready:\n${output}`);
    return address;
  });
  return {
    url: () => url,
    async stop() {
      child.kill("SIGTERM");
      const [code] = await closed;
      return { code, trace: readFileSync(traceFile, "utf8") };
    },
  };
}
