import { describe, expect, test } from "vitest";
import { archivedEvents } from "../support/archive";
import { Client, signIn } from "../support/client";
import { ownDeployment } from "../support/deployment";
import { NO_STAND_INS, ENDLESS, fillRoom, mover, play, reconnect, startGame, verifiedRecord } from "../support/games";

describe.concurrent.each(["SIGTERM", "SIGKILL"] as const)("after %s and a restart", (signal) => {
  test("a game goes on, and a repeated roll still gives its first result", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const game = await startGame(site, { board: "little", turn_seconds: 600 });
    const roller = mover(game);
    const move = await roller.tab.roll("before");
    await site.restart(signal);

    await reconnect(...game.players);
    expect(await roller.unfinishedGames()).toEqual([game.id]);
    expect(await roller.tab.tryRoll(0, "before")).toEqual(move);
    expect((await roller.snapshot(game.id)).turn).toBe(1);
    await verifiedRecord(await play(game));
  });

  test("a waiting room keeps its code, seats and commitment", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const { id, path, commitment, ann, ben } = await fillRoom(site, { bots: 1 });
    await site.restart(signal);

    const cy = await signIn(site, "Cy");
    expect(await cy.get(`/codes/${ann.tab.table.code}`)).toMatchObject({ id, commitment, host: ann.user.id });
    const { seats } = await cy.post(`${path}/join`);
    expect(seats).toMatchObject([{ name: "Ann" }, { client_seed: ben.seed }, { bot: "easy" }, { name: "Cy" }]);
  });
});

describe.concurrent("downtime longer than a turn and a hold", () => {
  const [TURN_MS, HOLD_MS, DOWN_MS] = [2000, 4000, 4500];
  const args = [...NO_STAND_INS, "--hold-seconds", String(HOLD_MS / 1000)];

  test("costs nobody a turn or a seat, and then clocks and bots resume unasked", async (context) => {
    const site = await ownDeployment(context, args);
    const { id } = await startGame(site, { ...ENDLESS, names: ["Ann"], bots: 1, turn_seconds: TURN_MS / 1000 });
    const backNoSoonerThan = Date.now() + DOWN_MS;
    await site.restart("SIGKILL", DOWN_MS);

    const later = (await archivedEvents(site, id)).filter(({ at }) => at! >= backNoSoonerThan);
    expect(later[0]!.type).toBe("clocks_reset");
    const resumedAt = later[0]!.at!;
    expect(later.find(({ by }) => by === "clock")!.at).toBeGreaterThanOrEqual(resumedAt + TURN_MS);
    expect(later.find(({ type }) => type === "departed")!.at).toBeGreaterThanOrEqual(resumedAt + HOLD_MS);
    expect(later.some(({ by }) => by === "bot")).toBe(true);
  });

  test("does not use up the hold of someone who was already away", async (context) => {
    const site = await ownDeployment(context, args);
    const { id, ann, ben } = await startGame(site, { ...ENDLESS, turn_seconds: 600 });
    await ben.tab.socket.drop();
    await ann.tab.next({ type: "presence", present: false });
    await site.restart("SIGKILL", DOWN_MS);

    await reconnect(ann, ben);
    const present = { control: "human", present: true, misses: 0 };
    expect(await new Client(site).snapshot(id)).toMatchObject({ status: "playing", seats: [present, present] });
  });
});
