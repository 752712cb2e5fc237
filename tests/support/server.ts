import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RELEASE_BINARY = fileURLToPath(new URL("../../build/release/serpentine", import.meta.url));
export const BINARY = process.env.SERPENTINE_BINARY ?? RELEASE_BINARY;

const READY_LINE = /^Serpentine is ready at (\S+)\n/m;
const START_TIMEOUT_MS = 20_000;

export interface ServerOptions {
  /** BINARY by default. */
  binary?: string;
  /** Further options of `serve`. */
  args?: string[];
  /** A folder that the caller owns. Without one, a temporary folder is made and removed when the server exits. */
  dataDir?: string;
  /** A free port is chosen by default. */
  port?: number;
  /** Further environment variables. */
  env?: Record<string, string>;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
}

export interface Server {
  url: string;
  port: number;
  pid: number;
  dataDir: string;
  /** All that the server has written to standard error. */
  logs(): string;
  /** Sends the signal, SIGTERM by default, and waits for the exit. Harmless on a server that has exited. */
  stop(signal?: NodeJS.Signals): Promise<Exit>;
}

/** Starts the real binary on loopback. Rejects, with its logs, if it exits before it is ready. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const dataDir = options.dataDir ?? mkdtempSync(join(tmpdir(), "serpentine-"));
  const args = ["serve", "--listen", `127.0.0.1:${options.port ?? 0}`, "--data", dataDir, ...(options.args ?? [])];
  const child = spawn(options.binary ?? BINARY, args, {
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...options.env },
  });

  let logs = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => (logs += text));
  child.on("error", (error) => (logs += error.message));

  const killChild = () => child.kill("SIGKILL");
  process.once("exit", killChild);
  const exited = new Promise<Exit>((resolve) => {
    child.once("close", (code, signal) => {
      process.off("exit", killChild);
      if (options.dataDir === undefined) rmSync(dataDir, { recursive: true, force: true });
      resolve({ code, signal });
    });
  });

  const timeout = setTimeout(killChild, START_TIMEOUT_MS);
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    child.stdout.setEncoding("utf8").on("data", (text: string) => {
      output += text;
      const address = READY_LINE.exec(output)?.[1];
      if (address) resolve(address);
    });
    void exited.then(({ code, signal }) => {
      reject(new Error(`The server exited with ${code ?? signal} before it was ready:\n${logs}`));
    });
  }).finally(() => clearTimeout(timeout));

  return {
    url,
    port: Number(new URL(url).port),
    pid: child.pid!,
    dataDir,
    logs: () => logs,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
  };
}
