import { describe, expect, test, type TestContext } from "vitest";
import { archivedGame, everythingStored } from "../support/archive";
import { guests, signIn } from "../support/client";
import { startDeployment } from "../support/deployment";
import { ENDLESS, isTurnOf, mover, play, reconnect, startGame } from "../support/games";
import { enqueue } from "../support/quick-play";
import { startCup } from "../support/tournaments";
import { eventually } from "../support/waiting";
import { WallClock } from "../support/wall-clock";

const HOUR = 3600;
// With the rate limits on, and holds that are shorter than a step forward.
const ARGS = ["--bot-delay-ms", "50", "--bots-after-ms", "1000", "--stand-in-ms", "600000", "--hold-seconds", "600"];

/** A deployment on one machine, whose clock the test sets. */
async function onOneMachine(context: TestContext) {
  const clock = new WallClock(context);
  const site = await startDeployment({ args: ARGS, env: clock.env, redisEnv: clock.env });
  context.onTestFinished(() => site.stop());
  return { clock, site };
}

describe.concurrent("when the wall clock is set", () => {
  for (const seconds of [-30, -HOUR]) {
    test(`by ${seconds} s, people and bots play on, and the clocks run by the new time`, async (context) => {
      const { clock, site } = await onOneMachine(context);
      const game = await play(await startGame(site, { ...ENDLESS, turn_seconds: 10 }), 2);
      const idle = (await startGame(site, { ...ENDLESS, names: ["Cy"], bots: 1, turn_seconds: 2 })).ann;
      const waiting = await signIn(site, "Di");
      await waiting.openLobby();
      await enqueue(waiting);

      clock.step(seconds);
      await game.ann.tab.until(({ deadline }) => deadline! < clock.now() + 10_100);
      expect((await mover(game).tab.roll()).by).toBe("player");

      const reset = await idle.tab.next(({ type, at }) => type === "clocks_reset" && at! < clock.now() + 100);
      for (const thrower of ["clock", "bot"]) {
        const move = await idle.tab.next(({ by, version }) => by === thrower && version! > reset.version!);
        expect(move.at).toBeLessThan(reset.at! + 20_000);
      }
      await eventually(() => waiting.post("/queue/bots"), 20_000);
      expect(site.logs()).toContain('"event":"clock_stepped"');
    });
  }

  test("forward, nobody loses a turn, a seat or a round's time", async (context) => {
    const { clock, site } = await onOneMachine(context);
    const cup = await startCup(site, 2, { ...ENDLESS, turn_seconds: 60, round_seconds: 900 });
    const match = (await cup.sitDown(1))[0]!;
    const game = await startGame(site, { ...ENDLESS, turn_seconds: 60 });
    await game.ben.tab.socket.close();
    await game.ann.tab.until(({ seats }) => !seats[1]!.present);

    clock.step(HOUR);
    // At once, so that it comes before the review that the step brings about.
    await mover(match).tab.roll();
    for (const { ann, id } of [game, match]) {
      await ann.tab.next(({ type, at }) => type === "clocks_reset" && at! > Date.now() + 60_000);
      expect(await ann.snapshot(id)).toMatchObject({ status: "playing", turn: id === match.id ? 1 : 0 });
    }
    // Each node notices the step by itself, and until the last has, it may set the table by the old time.
    await eventually(async () => {
      expect(await match.ann.snapshot(match.id)).toSatisfy(({ ends_at }) => ends_at > clock.now() + 800_000);
    });
  });

  test("back while the server is down, games and tournaments go on after its start", async (context) => {
    const { clock, site } = await onOneMachine(context);
    const cup = await startCup(site, 4, { table_size: 2, break_seconds: 3 });
    await cup.decideRound(1);
    const { ann } = await startGame(site, { ...ENDLESS, names: ["Ann"], bots: 1, turn_seconds: 2 });
    await ann.tab.until((table) => isTurnOf(ann, table));
    await cup.until({ next_round_at: expect.any(Number) });

    const [host, leaver] = await guests(site, "Host", "Leaver");
    const room = (await host.post("/games")).id;
    await leaver.post(`/games/${room}/join`);
    await leaver.post(`/games/${room}/seats`, { name: "Little sister" });
    await leaver.post(`/games/${room}/leave`);

    const restarted = site.restart("SIGKILL");
    clock.step(-HOUR);
    await restarted;
    await reconnect(ann);
    expect((await ann.tab.next({ by: "clock" })).at).toBeLessThan(clock.now() + 100);
    expect((await cup.round(2)).tables).toHaveLength(1);

    // By its time this deletion comes before the room was opened, and it must still reach into the room's log.
    await leaver.post("/account/delete");
    await host.post(`/games/${room}/leave`);
    await archivedGame(site, room);
    await eventually(async () => expect(await everythingStored(site)).not.toContain("Little sister"));
  });
});
