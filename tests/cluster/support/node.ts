import { startServer, type Server } from "../../support/server";
import { stopChecked } from "../../server/support/exits";
import type { Site } from "../../server/support/http";

/** One node of a cluster, which keeps its port across restarts. */
export class Node implements Site {
  private readonly runs: Server[] = [];
  private running?: Server;

  constructor(
    readonly port: number,
    private readonly args: string[],
    /** Further environment variables, from its next start on. */
    public env?: Record<string, string>,
  ) {}

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  logs(): string {
    return this.runs.map((run) => run.logs()).join("");
  }

  async start(args = this.args): Promise<void> {
    this.running = await startServer({ port: this.port, args, env: this.env });
    this.runs.push(this.running);
  }

  /** Keeps the process from running, with its connections open, for as long as the action takes. */
  async whileFrozen(action: () => Promise<unknown>): Promise<void> {
    const { pid } = this.running!;
    process.kill(pid, "SIGSTOP");
    await action().finally(() => process.kill(pid, "SIGCONT"));
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    const server = this.running;
    this.running = undefined;
    if (server) await stopChecked(server, signal);
  }
}
