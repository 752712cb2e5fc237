import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import type { Deployment } from "./deployments";
import { judge, listed, progressLine, seconds, show, sum } from "./figures";
import { Generator, type Counts, type Load, type Phase, type PhaseReport, type Report } from "./generator";
import type { Options } from "./options";

/** For setting up and for checking the records. */
const SPARE_SECONDS = 480;

export interface Plan extends Omit<Load, "limit-seconds"> {
  /** The most that its phases take. */
  seconds: number;
}

function warningsIn(logs: string): Counts {
  const counts: Counts = {};
  for (const [, event] of logs.matchAll(/"level":"(?:warning|error)","event":"(\w+)"/g)) {
    counts[event!] = (counts[event!] ?? 0) + 1;
  }
  return counts;
}

/** One deployment under load, from set-up to the check of its records, with progress printed on the way. */
export class Session {
  private readonly generator: Generator;

  private constructor(
    readonly deployment: Deployment,
    { seconds: planned, ...load }: Plan,
    private readonly options: Options,
  ) {
    const settings = { "head-start": options["head-start"], verify: options.verify, ...load };
    const limit = planned + (options["warm-up"] ?? 0) + SPARE_SECONDS;
    this.generator = new Generator(deployment, { ...settings, "limit-seconds": limit }, (report) => this.note(report));
  }

  /** Resolves once it is warm. */
  static async start(deployment: Deployment, plan: Plan, options: Options): Promise<Session> {
    console.log(`${plan.games} games at ${deployment.urls.join(" ")}, pids ${JSON.stringify(deployment.pids)}`);
    const session = new Session(deployment, plan, options);
    const { duration_us, regulars } = await session.generator.ready();
    console.log(`Set up in ${seconds(duration_us)}, with ${regulars.moves.count} moves of head start`);
    await session.run("Warming up", { seconds: options["warm-up"] ?? 5, rate: plan.rate });
    return session;
  }

  run(title: string, phase: Phase): Promise<PhaseReport> {
    console.log(`${title}: ${phase.rate + (phase.newcomer_rate ?? 0)} moves/s for ${phase.seconds} s`);
    return this.generator.run({ ...phase, interval: this.options.interval ?? phase.interval });
  }

  /** Runs a phase with the command of `--during` beside it. */
  async measure(title: string, phase: Phase): Promise<PhaseReport> {
    if (this.options.during === undefined) return this.run(title, phase);
    const env = { ...process.env, PIDS: this.deployment.pids.server!.join() };
    const child = spawn("sh", ["-c", `exec ${this.options.during}`], { env, stdio: ["ignore", "inherit", "inherit"] });
    const closed = once(child, "close");
    return this.run(title, phase).finally(() => {
      child.kill("SIGINT");
      return closed;
    });
  }

  /** Checks the records, stops the deployment, and says whether anything was wrong in the whole run. */
  async finish(): Promise<void> {
    const { regulars, newcomers } = await this.generator.finish();
    const complaints = warningsIn(this.deployment.logs());
    await this.deployment.stop();

    const inBoth = (name: string) => (regulars.counts[name] ?? 0) + (newcomers.counts[name] ?? 0);
    const isSound = sum(regulars.errors) + sum(newcomers.errors) === 0;
    const errors = listed(regulars.errors) + (sum(newcomers.errors) ? `; newcomers: ${listed(newcomers.errors)}` : "");
    console.log(this.generator.stderr);
    judge("Errors in the whole run", errors, "none", isSound);
    show("Records that match", `${inBoth("records_matched")} of ${inBoth("games_seen")} games`);
    show("The server's warnings", listed(complaints));
    if (!isSound) process.exitCode = 1;
  }

  private note(report: Report): void {
    if (this.options.json) appendFileSync(this.options.json, `${JSON.stringify(report)}\n`);
    if (report.type === "interval" || report.type === "setting_up") console.log(progressLine(report));
  }
}
