import type { Counts, Group, Report, Timings } from "./generator";

export const ms = (micros: number) => `${(micros / 1000).toFixed(micros < 100_000 ? 1 : 0)} ms`;
export const seconds = (micros: number) => `${(micros / 1e6).toFixed(1)} s`;
export const mib = (kib: number) => `${(kib / 1024).toFixed(0)} MiB`;
export const sum = (counts: Counts) => Object.values(counts).reduce((total, count) => total + count, 0);
export const serverOf = (report: Report) => report.processes.server!;

export function listed(counts: Counts): string {
  const entries = Object.entries(counts).map(([name, count]) => `${name} ${count}`);
  return entries.join(", ") || "none";
}

export function spread({ p50_us, p99_us, p999_us, max_us }: Timings): string {
  return `p50 ${ms(p50_us)}, p99 ${ms(p99_us)}, p99.9 ${ms(p999_us)}, max ${ms(max_us)}`;
}

export function show(name: string, figure: string | number): void {
  console.log(`${name.padEnd(28)} ${figure}`);
}

export function judge(name: string, figure: string | number, target: string, met: boolean): void {
  show(name, `${figure}   [${met ? "met" : "MISSED"}: ${target}]`);
}

/** Moves that never arrive are in no percentile, so a p99 counts only if this holds too. */
function keepsUp(group: Group, rate: number): boolean {
  return group.moves_per_s >= 0.98 * rate && group.oldest_waiting_us < 1e6;
}

export function isWithin(group: Group, rate: number, limitMs: number): boolean {
  return keepsUp(group, rate) && group.moves.p99_us <= limitMs * 1000;
}

export function judgePlay(group: Group, rate: number, limitMs: number): void {
  judge("Moves a second", group.moves_per_s, `${rate}, with none left waiting`, keepsUp(group, rate));
  judge("Due to last player", spread(group.moves), `p99 at most ${limitMs} ms`, isWithin(group, rate, limitMs));
  show("Opening a game", spread(group.openings));
  show("Counts", `moves ${group.moves.count}, ${listed(group.counts)}`);
  show("Refusals", listed(group.refusals));
}

export function showCosts(report: Report): void {
  for (const [name, { cpu_us_per_move, cpu_percent, rss_kib }] of Object.entries(report.processes)) {
    show(`Cost of ${name}`, `${cpu_us_per_move} us a move, ${cpu_percent}% of a core, ${mib(rss_kib)}`);
  }
}

function groupLine(group: Group): string {
  const { moves_per_s, moves, tables_playing, counts, refusals, errors } = group;
  return [
    `${moves_per_s}/s p50 ${ms(moves.p50_us)} p99 ${ms(moves.p99_us)} max ${ms(moves.max_us)}`,
    `${tables_playing} playing, ${counts.games_finished ?? 0} ended`,
    ...(sum(refusals) > 0 ? [`refused: ${listed(refusals)}`] : []),
    ...(sum(errors) > 0 ? [`ERRORS: ${listed(errors)}`] : []),
  ].join(" | ");
}

export function progressLine(report: Report): string {
  const { regulars, newcomers, processes } = report;
  const costs = Object.entries(processes).map(([name, use]) => `${name} ${use.cpu_percent}% ${mib(use.rss_kib)}`);
  const hasNewcomers = newcomers.moves.count + sum(newcomers.refusals) > 0;
  return `  ${groupLine(regulars)} | ${costs.join(", ")}${hasNewcomers ? `\n    newcomers: ${groupLine(newcomers)}` : ""}`;
}
