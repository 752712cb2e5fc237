import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { sharedDeployment } from "../support/deployment";
import { BRISK, ENDLESS, play } from "../support/games";
import { PATIENT, takeSeats } from "../support/quick-play";
import { namesIn, openCup, startCup } from "../support/tournaments";

describe.concurrent("people who do not come", () => {
  const site = sharedDeployment([...BRISK, "--start-after-ms", "500", "--hold-seconds", "5"]);

  test("a no-show is last and scores nothing, but has a table in the next Swiss round", async () => {
    const cup = await startCup(site, 2, { ...ENDLESS, format: "swiss", rounds: 2, break_seconds: 0 });
    const [ann, ben] = [cup.people[0]!, cup.people[1]!];
    await ann.watch((await cup.round(1)).tables[0]!.game);
    await ben.watch((await cup.round(2)).tables[0]!.game);
    expect((await cup.until({ status: "finished" })).standings).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ user: ann.user, places: [1, "no_show"], points: 12 }),
        expect.objectContaining({ user: ben.user, places: ["no_show", 1], points: 12 }),
      ]),
    );
  });

  test("a no-show is not given the next bye, and its points", async () => {
    const cup = await startCup(site, 3, { ...ENDLESS, format: "swiss", table_size: 2, rounds: 2 });
    const table = (await cup.round(1)).tables[0]!;
    const comer = cup.peopleAt(table)[0]!;
    await comer.watch(table.game);
    expect((await cup.round(2)).byes).toEqual([comer.user]);
  });

  test("a no-show does not go on, even where two may", async () => {
    const cup = await startCup(site, 6, { ...ENDLESS, table_size: 3, advance: 2 });
    const comers = (await cup.round(1)).tables.map((table) => ({ person: cup.peopleAt(table)[0]!, game: table.game }));
    await Promise.all(comers.map(({ person, game }) => person.watch(game)));
    const finalists = (await cup.round(2)).tables.flatMap(({ seats }) => seats);
    expect(namesIn(finalists).sort()).toEqual(namesIn(comers.map(({ person }) => person)).sort());
  });

  test("a wholly absent table sends nobody on, and holds nobody up", async () => {
    const cup = await startCup(site, 4, { ...ENDLESS, table_size: 2 });
    const [attended] = (await cup.round(1)).tables;
    const people = cup.peopleAt(attended!);
    await cup.decide(await takeSeats(attended!.game, people));

    const { podium } = await cup.until({ status: "finished" });
    expect(namesIn(podium)).toEqual(namesIn(people));
    const absent = { no_show: true, goes_on: false };
    expect((await cup.round(1)).tables[1]).toMatchObject({ finished: true, seats: [absent, absent] });
  });

  test.for(["knockout", "swiss"])("a %s event to which nobody comes still ends", async (format) => {
    const cup = await startCup(site, 4, { format, table_size: 2, rounds: 1 });
    const { standings, podium } = await cup.until({ status: "finished" });
    expect(podium).toEqual([]);
    expect(standings).toMatchObject(cup.people.map(() => ({ places: ["no_show"], points: 0, wins: 0 })));
  });

  test("a stand-in cannot win for someone who never came", async () => {
    const cup = await openCup(site, 1);
    await cup.command("bots", {});
    await cup.command("start");
    const { standings } = await cup.until({ status: "finished" });
    expect(standings).toMatchObject([{ bot: "medium", places: [1] }, { places: ["no_show"] }]);
  });
});

describe.concurrent("withdrawing, and the organiser's powers", () => {
  const site = sharedDeployment(PATIENT);

  test.for(["withdrawn", "removed"])("someone %s loses the game in play, and gets no other", async (state) => {
    const cup = await startCup(site, 3, { ...ENDLESS, format: "swiss", rounds: 2 });
    const game = (await cup.sitDown(1))[0]!;
    const [leaver, , last] = cup.people;
    await (state === "removed" ? cup.command("remove", { user: leaver!.id }) : cup.command("leave", {}, leaver));
    await game.ann.tab.until(({ seats }) => seats.some(({ user, departure }) => departure && user?.id === leaver!.id));
    await last!.post(`${game.path}/resign`);

    expect(namesIn((await cup.round(2)).tables[0]!.seats).sort()).toEqual(["P1", "P2"]);
    expect(await cup.standingOf(leaver!)).toMatchObject({ state, game: null, points: 0, places: [3, null] });
    await cup.refusal("join", undefined, leaver);
  });

  test("someone who withdraws before the game has started loses it, though they stay to watch", async () => {
    const cup = await startCup(site, 2, ENDLESS);
    const { game } = (await cup.round(1)).tables[0]!;
    await cup.command("leave", undefined, cup.people[0]);
    for (const person of cup.people) await person.watch(game);
    for (const person of cup.people) await person.post(`/games/${game}/join`, { client_seed: person.id });
    expect(namesIn((await cup.until({ status: "finished" })).standings)).toEqual(["P1", "P0"]);
  });

  test("when one finalist withdraws in the break, the other has won", async () => {
    const cup = await startCup(site, 4, { table_size: 2, break_seconds: 5 });
    await cup.decideRound(1);
    const { standings } = await cup.until({ next_round_at: expect.any(Number) });
    const other = standings.find(({ state, user }) => state === "waiting" && user.name !== "P0")!;
    await cup.command("leave", undefined, cup.people[0]);
    expect((await cup.until({ status: "finished" })).podium[0]!.user).toEqual(other.user);
  });

  test("a pause stops every table, and their time limit with them", async () => {
    const cup = await startCup(site, 4, { ...ENDLESS, table_size: 2 });
    const games = await cup.sitDown(1);
    const { ann, path } = games[0]!;
    const endsAt = async () => (await ann.get(path)).ends_at;
    const before = await endsAt();

    expect(await cup.command("pause")).toMatchObject({ paused: true, status: "running" });
    for (const game of games) await game.ann.tab.until(({ paused }) => paused);
    const pausedBy = Date.now();
    expect(await endsAt()).toBeNull();
    for (const { tab } of games[0]!.players) expect(await tab.tryRoll()).toMatchObject({ type: "error" });
    await ann.refusal("POST", `${path}/resume`);

    const pausedForMs = Date.now() - pausedBy;
    await cup.command("resume");
    for (const game of games) await game.ann.tab.until(({ paused }) => !paused);
    expect(await endsAt()).toBeGreaterThanOrEqual(before! + pausedForMs);
    await play(games[0]!, 2);
  });

  test("a pause in the break holds back the next round", async () => {
    const cup = await startCup(site, 2, { format: "swiss", rounds: 2, break_seconds: 5 });
    await cup.decideRound(1);
    const { next_round_at } = await cup.until({ next_round_at: expect.any(Number) });
    await cup.command("pause");
    // Only waiting can show that something does not happen.
    await sleep(next_round_at! + 500 - Date.now());
    expect(await cup.read()).toMatchObject({ round: 1, paused: true });
    await cup.command("resume");
    await cup.until({ round: 2, paused: false });
  });

  test("cancelling ends every game, started or not, and leaves no podium", async () => {
    const cup = await startCup(site, 4, { ...ENDLESS, table_size: 2 });
    const [started, unstarted] = (await cup.round(1)).tables;
    const { ann } = await takeSeats(started!.game, cup.peopleAt(started!));
    const watcher = await cup.organiser.watch(unstarted!.game);

    expect(await cup.command("cancel")).toMatchObject({ status: "cancelled", cancel_reason: "organiser", podium: [] });
    for (const tab of [ann.tab, watcher]) expect(await tab.untilEnded()).toMatchObject({ end_reason: "cancelled" });
    expect(await cup.standingOf(ann)).toMatchObject({ game: null });
    expect(await cup.refusal("resume")).toBe("not_playing");
  });
});
