import { spawnSync } from "node:child_process";
import { afterAll, beforeAll, describe, expect, test, type TestContext } from "vitest";
import { startNode, startSingleWithTls } from "../../bench/load/deployments";
import { Generator, GENERATOR, type Load } from "../../bench/load/generator";
import type { Server } from "../support/server";
import { startMeddler, type Meddling } from "./meddler";

let server: Server;
beforeAll(async () => void (server = await startNode()));
afterAll(() => server.stop());

/** Resolves once every table has played its head start. */
async function start(context: TestContext, urls: string[], load: Partial<Load>): Promise<Generator> {
  const generator = new Generator({ urls, pids: {} }, { games: 1, rate: 50, "limit-seconds": 50, ...load });
  context.onTestFinished(() => generator.kill());
  await generator.ready();
  return generator;
}

describe.concurrent("the load generator", () => {
  test("plays games to their ends on several workers, and finds them all in the records", async (context) => {
    const load = { games: 6, workers: 2, spectators: 3, "head-start": 300 };
    const generator = await start(context, [server.url], load);
    const { regulars } = await generator.finish();

    expect(regulars.errors, generator.stderr).toEqual({});
    expect(regulars.counts.games_finished).toBeGreaterThan(0);
    expect(regulars.counts.records_matched).toBe(regulars.counts.games_seen);
    expect(regulars.counts.records_matched).toBeGreaterThanOrEqual(regulars.counts.games_finished!);
    expect(regulars.spectators.count).toBeGreaterThan(0);
    expect(await generator.exited).toBe(0);
  });

  test("plays on over TLS after all its sockets are dropped", async (context) => {
    const secure = await startSingleWithTls();
    context.onTestFinished(async () => void (await secure.stop()));
    const generator = await start(context, secure.urls, { games: 5, "head-start": 3 });
    const storm = await generator.run({ seconds: 40, rate: 50, drop_sockets: true });

    expect(storm.regulars.resumptions.count).toBe(5);
    expect((await generator.finish()).regulars.errors, generator.stderr).toEqual({});
  });

  test("counts a stall against every move that fell due in it", async (context) => {
    const stalling = await startNode();
    context.onTestFinished(async () => void (await stalling.stop("SIGKILL")));
    const generator = await start(context, [stalling.url], { "head-start": 0, rate: 5 });
    process.kill(stalling.pid, "SIGSTOP");
    const stall = await generator.run({ seconds: 2, rate: 5 });
    process.kill(stalling.pid, "SIGCONT");
    await generator.run({ seconds: 1, rate: 1 });
    const { regulars } = await generator.finish();

    // Had the next move waited for the last, only one would be late, and the median would not show it.
    expect(stall.regulars.oldest_waiting_us).toBeGreaterThan(500_000);
    expect(regulars.moves.p50_us).toBeGreaterThan(200_000);
  });

  const isThirdMove = (text: string) => text.includes('"type":"moved"') && /"turn":2\b/.test(text);
  // As the server would send within 10 s of a move that was lost.
  function heartbeatAfter(text: string): string {
    const { game, version, at } = JSON.parse(text);
    return JSON.stringify({ type: "heartbeat", time: at, game, version });
  }
  const inThirdMove = (change: (move: Record<string, unknown>) => void): Meddling => ({
    message(text) {
      if (!isThirdMove(text)) return [text];
      const move = JSON.parse(text);
      change(move);
      return [JSON.stringify(move)];
    },
  });
  const inRecord = (change: (record: { turns: { faces: number[] }[] }) => void): Meddling => ({
    record(text) {
      const record = JSON.parse(text);
      change(record);
      return JSON.stringify(record);
    },
  });

  test.for<[string, Meddling]>([
    ["version_gap", { message: (text) => (isThirdMove(text) ? [heartbeatAfter(text)] : [text]) }],
    ["event_repeated", { message: (text) => (isThirdMove(text) ? [text, text] : [text]) }],
    ["copies_differ", { message: (text, socket) => [socket === 0 && isThirdMove(text) ? `${text} ` : text] }],
    ["wrong_faces", inThirdMove((move) => (move.faces = [7]))],
    ["wrong_seat", inThirdMove((move) => (move.seat = (Number(move.seat) + 1) % 4))],
    ["wrong_position", inThirdMove((move) => (move.to = Number(move.to) + 1))],
    ["wrong_request_id", inThirdMove((move) => (move.request_id = "another"))],
    ["record_lacks_events", inRecord((record) => record.turns.pop())],
    ["record_differs", inRecord(({ turns }) => (turns[0]!.faces[0] = 7 - turns[0]!.faces[0]!))],
  ])("reports %s", async ([code, meddling], context) => {
    const meddler = await startMeddler(server.url, meddling);
    context.onTestFinished(meddler.close);
    const generator = await start(context, [meddler.url], { "head-start": 12 });

    expect((await generator.finish()).regulars.errors).toHaveProperty(code);
    expect(await generator.exited).toBe(1);
  });

  // Were the check to fail, Linux would take this address for the test's own server.
  test("refuses a target that is not a loopback address", () => {
    const args = ["--target", `http://0.0.0.0:${server.port}`, "--games", "1", "--limit-seconds", "1"];
    const { status, stderr } = spawnSync(GENERATOR, args, { encoding: "utf8" });
    expect(stderr).toContain("must be a loopback address");
    expect(status).toBe(2);
  });

  test("stops at its time limit, whatever it was told", async () => {
    const generator = new Generator({ urls: [server.url], pids: {} }, { games: 1, rate: 1, "limit-seconds": 1 });
    await expect(generator.run({ seconds: 600, rate: 1 })).rejects.toThrow("--limit-seconds has passed");
  });
});
