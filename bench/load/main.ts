import { chmodSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { makeFolder } from "../../tests/server/support/folders";
import { readCommand, USAGE, type Options } from "./options";
import { archive } from "./scenarios/archive";
import { ceiling } from "./scenarios/ceiling";
import { descriptors } from "./scenarios/descriptors";
import { overload, overloadByRunningGames } from "./scenarios/overload";
import { reconnect } from "./scenarios/reconnect";
import { cluster, single, spectators, tls } from "./scenarios/steady";

const SCENARIOS = new Map<string | undefined, (options: Options) => Promise<unknown>>(
  Object.entries({
    single,
    cluster,
    reconnect,
    spectators,
    ceiling,
    overload,
    "overload-running": overloadByRunningGames,
    tls,
    archive,
    descriptors,
  }),
);

const TMPFS = 0x01021994;

/** Puts every temporary folder under one, and returns what removes it. */
function enterWorkspace(): () => void {
  if (statfsSync(tmpdir()).type === TMPFS) {
    throw new Error(`${tmpdir()} is in memory, where a sync costs nothing. Set TMPDIR to a folder on a disk.`);
  }
  const folder = makeFolder();
  // PostgreSQL may run as another user.
  chmodSync(folder, 0o711);
  process.env.TMPDIR = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}

let removeWorkspace = () => {};

// Children are ended by exit listeners of their own, which this one follows.
function exit(code?: number): never {
  process.once("exit", removeWorkspace);
  process.exit(code);
}

try {
  const { scenario, options } = readCommand(process.argv.slice(2));
  const run = SCENARIOS.get(scenario);
  if (!run) throw new Error(USAGE);
  removeWorkspace = enterWorkspace();
  for (const signal of ["SIGINT", "SIGTERM"]) process.removeAllListeners(signal).on(signal, () => exit(2));
  await run(options);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
}
exit(Number(process.exitCode ?? 0));
