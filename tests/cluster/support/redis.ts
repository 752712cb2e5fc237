// Nothing here may import Vitest, since the load benchmark uses it too.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { appendFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outputOf } from "../../server/support/commands";
import { makeFolder, removeFolder } from "../../server/support/folders";
import { eventually, range } from "../../server/support/waiting";
import { Daemon } from "./daemon";
import { Gate } from "./gate";
import { reservePorts } from "./ports";

/** A real Redis server or Sentinel, which can be killed and started again on its files. */
export class RedisServer {
  private readonly folder = makeFolder();
  private daemon?: Daemon;
  /** Further environment variables, from its next start on. */
  env?: Record<string, string>;

  constructor(
    private readonly kind: "redis" | "sentinel",
    private readonly password: string,
    readonly port: number,
    private readonly primary?: { port: number },
  ) {}

  /** Resolves once it answers, which may be before it has loaded its data. */
  async start(): Promise<void> {
    rmSync(join(this.folder, "redis.pid"), { force: true });
    await this.startAsAfterACrash();
  }

  /** With the pause that scripts/store makes then. */
  async startAsAfterACrash(): Promise<void> {
    const ports = [this.port, ...(this.primary ? [this.primary.port] : [])].map(String);
    const env = { ...this.env, STORE_PASSWORD: this.password };
    this.daemon = new Daemon(["scripts/store", this.kind, this.folder, ...ports], env, "SIGKILL");
    await this.daemon.until(() => this.call("INFO", "server"));
  }

  async call(...command: string[]): Promise<string> {
    const options = ["-e", "-h", "127.0.0.1", "-p", String(this.port), "--no-auth-warning", "-a", this.password];
    return (await outputOf("redis-cli", [...options, ...command])).trim();
  }

  configureNextStart(line: string): void {
    appendFileSync(join(this.folder, `${this.kind}.conf`), `${line}\n`);
  }

  /** Keeps the process from running, with its connections open, for as long as the action takes. */
  async whileFrozen(action: () => Promise<unknown>): Promise<void> {
    this.daemon!.signal("SIGSTOP");
    await action().finally(() => this.daemon!.signal("SIGCONT"));
  }

  async kill(): Promise<void> {
    await this.daemon?.stop();
  }

  async remove(): Promise<void> {
    await this.kill();
    removeFolder(this.folder);
  }
}

export type RedisShape = "alone" | "with sentinels" | "behind a gate";

/** One Redis, or a primary with a replica and three Sentinels. The names are for the roles that they start in. */
export class Redis {
  readonly password = randomBytes(12).toString("hex");
  readonly primary: RedisServer;
  readonly replica?: RedisServer;
  readonly sentinels: RedisServer[] = [];
  /** The way to the first primary, for all that the Sentinels send there. */
  readonly gate?: Gate;

  private constructor(shape: RedisShape, firstPort: number) {
    this.primary = new RedisServer("redis", this.password, firstPort);
    if (shape === "alone") return;
    if (shape === "behind a gate") this.gate = new Gate(firstPort + 5, firstPort);
    const address = this.gate ?? this.primary;
    this.replica = new RedisServer("redis", this.password, firstPort + 1, address);
    this.sentinels = range(3, firstPort + 2).map((port) => new RedisServer("sentinel", this.password, port, address));
  }

  static async create(shape: RedisShape): Promise<Redis> {
    return new Redis(shape, await reservePorts());
  }

  get primaryUrl(): string {
    return `redis://:${this.password}@127.0.0.1:${this.primary.port}`;
  }

  get url(): string {
    if (!this.replica) return this.primaryUrl;
    const hosts = this.sentinels.map(({ port }) => `127.0.0.1:${port}`);
    return `redis+sentinel://:${this.password}@${hosts.join()}/serpentine`;
  }

  /** With Sentinels, resolves once they are able to carry out a failover. */
  async start(): Promise<void> {
    await this.gate?.open();
    await this.primary.start();
    if (!this.replica) return;
    await this.replica.start();
    await this.untilReplicated();
    for (const sentinel of this.sentinels) await sentinel.start();
    for (const sentinel of this.sentinels) {
      await eventually(async () => assert.match(await sentinel.call("INFO", "sentinel"), /slaves=1,sentinels=3/));
    }
  }

  /** Waits for the replica to have all that has been written so far. */
  async untilReplicated(): Promise<void> {
    const mark = randomBytes(8).toString("hex");
    await this.primary.call("SET", "test:mark", mark);
    await eventually(async () => assert.equal(await this.replica!.call("GET", "test:mark"), mark));
  }

  async remove(): Promise<void> {
    this.gate?.close();
    await Promise.all([this.primary, this.replica, ...this.sentinels].map((server) => server?.remove()));
  }
}
