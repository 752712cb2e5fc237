import { parseArgs } from "node:util";

export const USAGE = `Usage: npm run load -- SCENARIO [OPTIONS]

  single             One node on SQLite: 4,500 games, 3,333 moves/s, 300 s
  cluster            Three nodes, Redis and PostgreSQL: 10,000 games, 3,333 moves/s, 300 s
  reconnect          The load of single, with every socket dropped at once
  spectators         One game with 2,000 spectators: 5 moves/s, 60 s
  ceiling            The highest rate at which 4,500 games have a p99 within 100 ms, in steps of 10 s
  overload           2,000 running games, and newcomers who ask for twice the ceiling in all, for 30 s
  overload-running   4,500 running games that themselves ask for twice the ceiling, for 30 s
  tls                The load of single for 30 s, without TLS and with it
  archive            Start-up and reading with 100,000 archived games and with 1,000,000
  descriptors        The processor time of a server that is out of file descriptors, for 2 s

  --games N, --rate N, --seconds N, --spectators N, --newcomers N   In place of the scenario's own
  --head-start N     Mean number of moves played at each table before the start, to stagger the endings (45)
  --warm-up N        Seconds at the rate before measuring (5)
  --interval N       Seconds for each line of figures (10)
  --verify N         The most games to compare with the server's records (25,000)
  --ceiling N        For overload, which otherwise measures it first
  --shortest N       For archive: clone the shortest N% of the games played, to save time and disk (1)
  --during COMMAND   Run this beside each measurement and then interrupt it, with the servers' process ids in $PIDS:
                     --during 'perf record -g -p $PIDS -o /tmp/perf.data'
  --json FILE        Append the generator's reports to this file

SERPENTINE_BINARY and SERPENTINE_LOAD name the server and the generator, which are otherwise in build/release.
Data goes under TMPDIR, which must be on a disk. It exits with 1 if a check fails, but not for a missed target.`;

const LEAST = {
  games: 1,
  rate: 1,
  seconds: 1,
  spectators: 1,
  newcomers: 1,
  "head-start": 0,
  "warm-up": 1,
  interval: 1,
  verify: 1,
  ceiling: 2,
  shortest: 1,
};

export type Options = Partial<Record<keyof typeof LEAST, number>> & { during?: string; json?: string };

export function readCommand(args: string[]): { scenario?: string; options: Options } {
  const names = [...Object.keys(LEAST), "during", "json"];
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: Object.fromEntries(names.map((name) => [name, { type: "string" as const }])),
  });
  const options: Record<string, unknown> = { ...values };
  for (const [name, least] of Object.entries(LEAST)) {
    if (values[name] === undefined) continue;
    const value = Number(values[name]);
    if (!Number.isInteger(value) || value < least) throw new Error(`--${name} must be a whole number from ${least}`);
    options[name] = value;
  }
  return { scenario: positionals.length === 1 ? positionals[0] : undefined, options };
}
