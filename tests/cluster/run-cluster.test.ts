import { chmodSync, existsSync } from "node:fs";
import { expect, test, type TestContext } from "vitest";
import { ownFolder } from "../server/support/folders";
import { BRISK, play, reconnect, startGame, verifiedRecord } from "../server/support/games";
import { metric, request } from "../server/support/http";
import { eventually, range } from "../server/support/waiting";
import { BINARY } from "../support/server";
import { Daemon } from "./support/daemon";
import { reservePorts } from "./support/ports";
import { epochOf, untilEpochLeaves } from "./support/rolling";

const siteAt = (port: number) => ({ url: () => `http://127.0.0.1:${port}` });
const processesOf = (run: Daemon) => [...run.output.matchAll(/ process (\d+)$/gm)].map(([, pid]) => Number(pid));
const processOf = (run: Daemon, part: string) => Number(new RegExp(`${part} .* process (\\d+)`).exec(run.output)![1]);
const survivorsOf = (run: Daemon) => processesOf(run).filter((pid) => existsSync(`/proc/${pid}`));

function runCluster(context: TestContext, port: number, folder: string): Daemon {
  // PostgreSQL may run as another user, who has to get through.
  chmodSync(folder, 0o711);
  const env = { SERPENTINE_BINARY: BINARY, SERPENTINE_CLUSTER_PORT: String(port), SERPENTINE_CLUSTER_DIR: folder };
  const run = new Daemon(["./run", "cluster", ...BRISK], env, "SIGINT");
  context.onTestFinished(async () => void (await run.stop()));
  return run;
}

const untilReady = (run: Daemon) => run.until(() => expect(run.output).toContain("Serpentine is ready at"));

test("./run cluster serves through HAProxy, stops whole, and starts again after a failover", async (context) => {
  const [port, folder] = [await reservePorts(), ownFolder(context)];
  const front = siteAt(port);
  const first = runCluster(context, port, folder);
  await untilReady(first);
  expect(survivorsOf(first)).toHaveLength(10);
  expect((await request(front, "/")).text).toContain("<title>");
  expect((await request(front, "/metrics")).status).toBe(404);

  const game = await play(await startGame(front, { board: { size: 60 }, names: ["Ann", "Ben", "Cy"] }), 4);
  const sockets = await Promise.all(range(3, port + 1).map((node) => metric(siteAt(node), "serpentine_sockets")));
  expect(sockets.reduce((sum, count) => sum + count)).toBe(3);

  const rival = runCluster(context, port, ownFolder(context));
  expect((await rival.exited).code).toBe(1);
  expect(rival.output).toMatch(/is in use.*SERPENTINE_CLUSTER_PORT/);

  // As someone who tries failures out would leave it: the replica promoted, and a node frozen.
  process.kill(processOf(first, "redis1"), "SIGKILL");
  await untilEpochLeaves(game.ann.tab, epochOf(game.ann.tab));
  process.kill(processOf(first, "node1"), "SIGSTOP");
  expect(await first.stop("SIGINT")).toEqual({ code: 0, signal: null });
  expect(survivorsOf(first)).toEqual([]);

  const second = runCluster(context, port, folder);
  await untilReady(second);
  await eventually(() => reconnect(...game.players));
  await verifiedRecord(await play(game));
  expect(await second.stop("SIGTERM")).toEqual({ code: 0, signal: null });
  expect(survivorsOf(second)).toEqual([]);
}, 180_000);

test("./run cluster stops on Ctrl-C while it is still starting", async (context) => {
  const run = runCluster(context, await reservePorts(), ownFolder(context));
  await run.until(() => expect(processesOf(run)).not.toEqual([]));
  expect(await run.stop("SIGINT")).toEqual({ code: 0, signal: null });
  expect(survivorsOf(run)).toEqual([]);
});
