import { readFileSync } from "node:fs";
import { startCluster, startSingle, startSingleWithTls, type Deployment } from "../deployments";
import { judge, judgePlay, mib, ms, serverOf, show, showCosts, spread } from "../figures";
import type { PhaseReport } from "../generator";
import type { Options } from "../options";
import { Session, type Plan } from "../session";

/** What one node is meant to carry. */
export const NODE_LOAD = { games: 4500, rate: 3333 };

export function planOf(options: Options, usual: Plan): Plan {
  const { games = usual.games, rate = usual.rate, seconds = usual.seconds } = options;
  return { ...usual, games, rate, seconds };
}

async function holdSteady(deployment: Deployment, plan: Plan, options: Options): Promise<PhaseReport> {
  const session = await Session.start(deployment, plan, options);
  const report = await session.measure("Measuring", { seconds: plan.seconds, rate: plan.rate });
  await session.finish();
  return report;
}

function judgeMemory({ series }: PhaseReport): void {
  if (series.length < 3) return;
  const sizes = series.slice(Math.floor((series.length - 1) / 2)).map((interval) => serverOf(interval).rss_kib);
  const [halfWay, most] = [sizes[0]!, Math.max(...sizes)];
  const figure = `${mib(halfWay)} half-way, at most ${mib(most)} after`;
  judge("Server's memory", figure, "flat once warm, within 5%", most <= 1.05 * halfWay);
}

/** All that has crossed the loopback interface, in either direction and with its headers. */
const loopbackBytes = () => Number(/lo:\s*(\d+)/.exec(readFileSync("/proc/net/dev", "utf8"))![1]);

const kilobytes = (bytes: number) => `${(bytes / 1000).toFixed(0)} KB`;

export async function single(options: Options): Promise<void> {
  const plan = planOf(options, { ...NODE_LOAD, seconds: 300 });
  const session = await Session.start(await startSingle(), plan, options);
  const before = loopbackBytes();
  const report = await session.measure("Measuring", { seconds: plan.seconds, rate: plan.rate });
  const traffic = loopbackBytes() - before;
  await session.finish();

  judgePlay(report.regulars, plan.rate, 25);
  judgeMemory(report);
  const games = report.regulars.counts.games_finished;
  if (games) show("Traffic a game", kilobytes(traffic / games));
  showCosts(report);
}

export async function cluster(options: Options): Promise<void> {
  const plan = planOf(options, { games: 10_000, rate: 3333, seconds: 300 });
  const deployment = await startCluster();
  const session = await Session.start(deployment, plan, options);
  const readings = [deployment.backlog()];
  const timer = setInterval(() => readings.push(deployment.backlog().catch(() => NaN)), 10_000);
  const report = await session.measure("Measuring", { seconds: plan.seconds, rate: plan.rate });
  clearInterval(timer);
  const backlog = await Promise.all([...readings, deployment.backlog()]);
  const stored = await deployment.bytesPerArchivedGame();
  await session.finish();

  judgePlay(report.regulars, plan.rate, 100);
  const endingsIn5s = (5 * (report.regulars.counts.games_finished ?? 0)) / plan.seconds;
  const keepsUp = backlog.at(-1)! <= endingsIn5s;
  judge("Archive's backlog, each 10 s", backlog.join(" "), "ends at no more than 5 s of endings", keepsUp);
  show("Storage a game", kilobytes(stored));
  judgeMemory(report);
  showCosts(report);
}

export async function spectators(options: Options): Promise<void> {
  const plan = planOf(options, { games: 1, rate: 5, seconds: 60, spectators: options.spectators ?? 2000 });
  const report = await holdSteady(await startSingle(), plan, options);
  const { moves, spectators: seen, oldest_waiting_us, counts } = report.regulars;
  // With one table, the moves that fall between its games lapse.
  const played = moves.count >= 0.9 * plan.rate * plan.seconds && oldest_waiting_us < 1e6;
  show("Moves", `${moves.count}, and ${counts.moves_lapsed ?? 0} lapsed between games`);
  judge("Due to last player", spread(moves), "p99 at most 25 ms", played && moves.p99_us <= 25_000);
  show("Due to last spectator", `${spread(seen)}, over ${seen.count} moves`);
  showCosts(report);
}

export async function tls(options: Options): Promise<void> {
  const plan = planOf(options, { ...NODE_LOAD, seconds: 30 });
  const plain = await holdSteady(await startSingle(), plan, options);
  const secure = await holdSteady(await startSingleWithTls(), plan, options);
  const compare = (name: string, figure: (report: PhaseReport) => string | number) =>
    show(name, `${figure(plain)} without TLS, ${figure(secure)} with`);
  compare("Moves a second", (report) => report.regulars.moves_per_s);
  compare("p50", (report) => ms(report.regulars.moves.p50_us));
  compare("p99", (report) => ms(report.regulars.moves.p99_us));
  compare("Server's CPU a move", (report) => `${serverOf(report).cpu_us_per_move} us`);
  compare("Server's memory", (report) => mib(serverOf(report).rss_kib));
}
