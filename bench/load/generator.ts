import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const GENERATOR =
  process.env.SERPENTINE_LOAD ?? fileURLToPath(new URL("../../build/release/serpentine-load", import.meta.url));

export type Counts = Record<string, number>;

export interface Timings {
  count: number;
  p50_us: number;
  p99_us: number;
  p999_us: number;
  max_us: number;
}

export interface Group {
  moves_per_s: number;
  moves: Timings;
  /** The age, at the end, of the oldest move that was due and had not arrived. */
  oldest_waiting_us: number;
  tables_ready: number;
  tables_playing: number;
  openings: Timings;
  spectators: Timings;
  resumptions: Timings;
  counts: Counts;
  refusals: Counts;
  errors: Counts;
}

export interface Usage {
  cpu_percent: number;
  cpu_us_per_move: number;
  rss_kib: number;
}

export interface Report {
  type: "setting_up" | "ready" | "interval" | "phase" | "total";
  duration_us: number;
  regulars: Group;
  newcomers: Group;
  processes: Record<string, Usage>;
}

export interface Phase {
  seconds: number;
  rate: number;
  interval?: number;
  newcomer_rate?: number;
  drop_sockets?: boolean;
  forgive?: boolean;
}

export type PhaseReport = Report & { series: Report[] };

/** The generator's options of the same names. */
export interface Load {
  games: number;
  rate: number;
  "limit-seconds": number;
  "head-start"?: number;
  spectators?: number;
  newcomers?: number;
  workers?: number;
  verify?: number;
}

export interface Site {
  urls: string[];
  pids: Record<string, number[]>;
}

/** Steers serpentine-load. Between phases it keeps up the last rate. */
export class Generator {
  /** The evidence for its errors. */
  stderr = "";
  readonly exited: Promise<number | null>;
  private readonly child;
  private readonly lines;

  constructor(
    site: Site,
    load: Load,
    private readonly onReport: (report: Report) => void = () => {},
  ) {
    const args = [
      ...site.urls.flatMap((url) => ["--target", url]),
      ...Object.entries(site.pids).flatMap(([name, pids]) => pids.flatMap((pid) => ["--watch", `${name}=${pid}`])),
      ...Object.entries(load).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}`, String(value)])),
    ];
    this.child = spawn(GENERATOR, ["--steer", ...args]);
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => (this.stderr += text));
    this.child.on("error", (error) => (this.stderr += error.message));
    // Its exit is reported by whatever waits for its next line.
    this.child.stdin.on("error", () => {});
    this.lines = createInterface(this.child.stdout)[Symbol.asyncIterator]();
    const kill = () => this.kill();
    process.once("exit", kill);
    this.exited = new Promise<number | null>((resolve) => this.child.once("close", resolve));
    void this.exited.then(() => process.off("exit", kill));
  }

  ready(): Promise<Report> {
    return this.readUntil("ready");
  }

  run(phase: Phase): Promise<PhaseReport> {
    this.child.stdin.write(`${JSON.stringify(phase)}\n`);
    return this.readUntil("phase");
  }

  /** Has the records checked, and gives the whole run's figures, set-up included. */
  finish(): Promise<Report> {
    this.child.stdin.end();
    return this.readUntil("total");
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  private async readUntil(type: Report["type"]): Promise<PhaseReport> {
    const series: Report[] = [];
    for (;;) {
      const line = await this.lines.next();
      if (line.done) throw new Error(`${GENERATOR} exited with ${await this.exited}:\n${this.stderr}`);
      const report: Report = JSON.parse(line.value);
      this.onReport(report);
      if (report.type === type) return { ...report, series };
      series.push(report);
    }
  }
}
