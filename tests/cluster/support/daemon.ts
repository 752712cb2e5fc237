import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { Exit } from "../../support/server";
import { eventually } from "../../server/support/waiting";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));

// Every child adds an exit listener, and concurrent clusters have dozens.
process.setMaxListeners(0);

/** A program that runs until it is stopped, or until the tests exit. */
export class Daemon {
  output = "";
  readonly exited: Promise<Exit>;
  private readonly child;

  constructor(
    [program, ...args]: [string, ...string[]],
    env: Record<string, string>,
    private readonly stopSignal: NodeJS.Signals,
  ) {
    this.child = spawn(program, args, { cwd: ROOT, env: { ...process.env, ...env }, stdio: "pipe" });
    for (const stream of [this.child.stdout, this.child.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => (this.output += text));
    }
    this.child.on("error", (error) => (this.output += error.message));
    const stopOnExit = () => void this.stop();
    process.once("exit", stopOnExit);
    this.exited = new Promise((resolve) => {
      this.child.once("close", (code, signal) => {
        process.off("exit", stopOnExit);
        resolve({ code, signal });
      });
    });
  }

  /** Waits for the check to pass. If it never does, stops the program and rejects with its output. */
  async until(check: () => unknown): Promise<void> {
    try {
      await eventually(check);
    } catch (cause) {
      await this.stop();
      throw new Error(`${this.child.spawnargs.join(" ")} did not get ready:\n${this.output}`, { cause });
    }
  }

  signal(signal: NodeJS.Signals): void {
    this.child.kill(signal);
  }

  stop(signal = this.stopSignal): Promise<Exit> {
    this.signal(signal);
    return this.exited;
  }
}
