import { eventually } from "../../../tests/server/support/waiting";
import { startSingle } from "../deployments";
import { isWithin, judge, judgePlay, listed, mib, seconds, serverOf, show, spread } from "../figures";
import type { Phase, PhaseReport } from "../generator";
import type { Options } from "../options";
import { Session, type Plan } from "../session";
import { ceiling } from "./ceiling";
import { NODE_LOAD, planOf } from "./steady";

const RECOVERY_SECONDS = 20;

/** The microseconds until a new guest is given a room, if one is. */
async function timeToAdmission(url: string): Promise<number | undefined> {
  async function post(path: string, body: object, headers = {}) {
    const request = { method: "POST", headers, body: JSON.stringify(body), signal: AbortSignal.timeout(5000) };
    const reply = await fetch(`${url}/api/v1${path}`, request);
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }
  const start = performance.now();
  return eventually(async () => {
    const headers = { "Content-Type": "application/json" };
    const { token } = await post("/guests", { name: "Latecomer" }, headers);
    await post("/games", {}, { ...headers, Authorization: `Bearer ${token}` });
    return 1000 * (performance.now() - start);
  }, RECOVERY_SECONDS * 1000).catch(() => undefined);
}

function judgeRecovery({ series }: PhaseReport, rate: number, admission?: number): void {
  const slow = series.map((interval) => !isWithin(interval.regulars, rate, 100)).lastIndexOf(true) + 1;
  const micros = series.slice(0, slow).reduce((total, interval) => total + interval.duration_us, 0);
  const recovered = slow < series.length;
  judge("Within 100 ms again", recovered ? `after ${seconds(micros)}` : "never", "recovery", recovered);
  const admitted = admission !== undefined;
  judge("A new guest gets a room", admitted ? `after ${seconds(admission)}` : "never", "recovery", admitted);
}

async function surge(plan: Plan, extra: Partial<Phase>, options: Options): Promise<PhaseReport> {
  const deployment = await startSingle();
  const session = await Session.start(deployment, { ...plan, seconds: plan.seconds + RECOVERY_SECONDS }, options);
  const { rate } = plan;
  const before = await session.run("Before", { seconds: 5, rate });
  const during = await session.measure("Overloading", { seconds: plan.seconds, rate, interval: 5, ...extra });
  // People do not make up for the moves that they had no chance to make.
  const [after, admission] = await Promise.all([
    session.run("Recovering", { seconds: RECOVERY_SECONDS, rate, interval: 2, forgive: true }),
    timeToAdmission(deployment.urls[0]!),
  ]);
  await session.finish();

  const sizes = during.series.map((interval) => mib(serverOf(interval).rss_kib)).join(", ");
  show("Server's memory", `${mib(serverOf(before).rss_kib)}; during: ${sizes}; after: ${mib(serverOf(after).rss_kib)}`);
  judgeRecovery(after, rate, admission);
  show("Before, due to last player", spread(before.regulars.moves));
  return during;
}

async function plannedSurge(options: Options, games: number): Promise<{ plan: Plan; asked: number }> {
  const highest = options.ceiling ?? (await ceiling({ ...options, seconds: undefined, during: undefined }));
  const rate = Math.min(NODE_LOAD.rate, Math.floor(highest / 2));
  const plan = planOf(options, { games, rate, seconds: 30 });
  if (plan.rate >= highest) throw new Error(`--rate must be below the ceiling of ${highest}`);
  return { plan, asked: 2 * highest };
}

export async function overload(options: Options): Promise<void> {
  const { plan, asked } = await plannedSurge(options, 2000);
  const withNewcomers = { ...plan, newcomers: options.newcomers ?? 2500 };
  const { regulars, newcomers } = await surge(withNewcomers, { newcomer_rate: asked - plan.rate }, options);
  console.log("The running games during the overload:");
  judgePlay(regulars, plan.rate, 100);
  console.log(`The newcomers, who asked for ${asked - plan.rate} moves/s:`);
  show("Tables given a game", `${newcomers.tables_ready} of ${withNewcomers.newcomers}`);
  show("Moves", `${newcomers.moves_per_s}/s, ${spread(newcomers.moves)}`);
  show("Refusals", listed(newcomers.refusals));
}

export async function overloadByRunningGames(options: Options): Promise<void> {
  const { plan, asked } = await plannedSurge(options, NODE_LOAD.games);
  const { regulars } = await surge(plan, { rate: asked }, options);
  show("Moves a second", `${regulars.moves_per_s} of ${asked}`);
  show("Due to last player", spread(regulars.moves));
  show("Refusals", listed(regulars.refusals));
}
