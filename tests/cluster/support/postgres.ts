import { randomBytes } from "node:crypto";
import { outputOf, type Row } from "../../server/support/commands";
import { makeFolder, removeFolder } from "../../server/support/folders";
import { Daemon } from "./daemon";
import { reservePorts } from "./ports";

export class Database {
  constructor(readonly url: string) {}

  run(...statements: string[]): Promise<string> {
    const commands = statements.map((statement) => `--command=${statement}`);
    return outputOf("psql", ["--no-psqlrc", "--no-align", "--tuples-only", ...commands, this.url]);
  }

  /** A statement that changes rows needs a RETURNING. */
  async sql(query: string): Promise<Row[]> {
    return JSON.parse(await this.run(`WITH found AS (${query}) SELECT coalesce(json_agg(found), '[]') FROM found`));
  }

  /** A new, empty database on the same server. */
  async createAnother(): Promise<Database & { drop(): Promise<unknown> }> {
    const name = `test_${randomBytes(8).toString("hex")}`;
    await this.run(`CREATE DATABASE ${name}`);
    const drop = () => this.run(`DROP DATABASE ${name} WITH (FORCE)`);
    return Object.assign(new Database(new URL(name, this.url).href), { drop });
  }
}

/** A real PostgreSQL server, which can be stopped and started again on its files. */
export class Postgres {
  readonly database: Database;
  private readonly folder = makeFolder();
  private daemon?: Daemon;

  private constructor(
    private readonly port: number,
    private readonly password = randomBytes(12).toString("hex"),
  ) {
    this.database = new Database(`postgresql://serpentine:${this.password}@127.0.0.1:${port}/postgres`);
  }

  static async create(): Promise<Postgres> {
    return new Postgres(await reservePorts());
  }

  /** A server that will follow this one, once it is started. */
  async createStandby(): Promise<Postgres> {
    const standby = new Postgres(await reservePorts(), this.password);
    const options = ["--write-recovery-conf", "--checkpoint=fast", "--no-sync", `--dbname=${this.database.url}`];
    await outputOf("pg_basebackup", [...options, `--pgdata=${standby.folder}/data`]);
    await outputOf("chown", ["--recursive", `--reference=${this.folder}/data`, standby.folder]);
    return standby;
  }

  async start(): Promise<void> {
    const env = { STORE_PASSWORD: this.password };
    this.daemon = new Daemon(["scripts/store", "postgres", this.folder, String(this.port)], env, "SIGINT");
    await this.daemon.until(() => this.database.run("SELECT 1"));
  }

  async stop(): Promise<void> {
    await this.daemon?.stop();
  }

  async remove(): Promise<void> {
    await this.stop();
    removeFolder(this.folder);
  }
}
