import { describe, expect, test } from "vitest";
import { archivedGame, everythingStored } from "../support/archive";
import { Client, guests } from "../support/client";
import { changeRows, damage, liveEvents } from "../support/damage";
import { ownDeployment } from "../support/deployment";
import { ENDLESS, mover, NO_STAND_INS, play, playGame, reconnect, SHORT, startGame } from "../support/games";
import { metric } from "../support/http";
import { enqueue, startMatch } from "../support/quick-play";
import { openCup, startCup } from "../support/tournaments";
import { eventually } from "../support/waiting";

const DAMAGED = { status: 410, code: "damaged" };
const withField = (field: object) => (event: string) => JSON.stringify({ ...JSON.parse(event), ...field });

describe.concurrent("a damaged event", () => {
  test("in a game in play is owned up to, holds nobody up, and can be mended", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const match = await play(await startMatch(await guests(site, "Ann", "Ben")), 2);
    const room = await play(await startGame(site, ENDLESS), 4);
    const strange = await play(await startGame(site, ENDLESS), 2);
    const headless = await startGame(site, ENDLESS);
    await damage(site, match.id, "moved");
    const mend = await damage(site, room.id, "moved", withField({ seat: 99 }));
    await damage(site, strange.id, "presence", withField({ user: "nobody" }));
    await damage(site, headless.id, "created", () => '{"type":"paused","at":1}');
    const stored = await liveEvents(site, match.id);
    await site.restart("SIGKILL");

    await headless.ann.post("/account/delete");
    for (const { id, path, ben } of [match, room, strange, headless]) {
      for (const part of ["", "/record", "/review"])
        expect(await ben.refusal("GET", path + part)).toMatchObject(DAMAGED);
      expect(await ben.refusal("POST", `${path}/resign`)).toMatchObject(DAMAGED);
      await expect(ben.watch(id)).rejects.toThrow('"code":"damaged"');
      expect(await ben.unfinishedGames()).toEqual([]);
    }
    expect((await enqueue(match.ben)).ticket).not.toBeNull();
    expect(await new Client(site).get("/watch")).toMatchObject({ games: [] });
    await match.ann.get("/account/export");
    await match.ann.post("/account/delete");
    expect(await liveEvents(site, match.id)).toEqual(stored);
    expect(site.logs()).toContain('"level":"error","event":"damaged_log"');
    expect(site.logs()).toContain(`"event":"log_set_aside","log":"${match.id.slice(0, 8)}"`);
    for (const node of site.nodes) {
      await eventually(async () => expect(await metric(node, "serpentine_damaged_logs_total")).toBe(4));
    }

    await mend();
    await site.restart("SIGTERM");
    await eventually(async () => expect(await room.ann.unfinishedGames()).toEqual([room.id]));
    await reconnect(room.ann, room.ben);
    expect((await mover(room).tab.roll()).turn).toBe(4);
  });

  test("in the archive leaves the game in its players' histories, and their accounts deletable", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const { id, path, ann, ben } = await playGame(site, { ...SHORT, extraSeats: 1 });
    await archivedGame(site, id);
    const cut = `UPDATE other_events SET event = event || '}' WHERE game_id = '${id}'`;
    await changeRows(site, `${cut} AND (version = 1 OR event LIKE '%Cousin%')`);
    await site.restart("SIGTERM");

    for (const part of ["", "/record", "/review"]) expect(await ben.refusal("GET", path + part)).toMatchObject(DAMAGED);
    expect(JSON.stringify(await ann.get("/account/export"))).toContain(id);
    await ann.post("/account/delete");
    expect(await everythingStored(site)).not.toContain("Cousin");
    expect(JSON.stringify(await ben.get("/account/export"))).toContain(id);
  });

  test("at a tournament's table leaves it to its ending, or else to the positions", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const cup = await startCup(site, 4, { ...ENDLESS, table_size: 2 });
    const [ended, unfinished] = await cup.sitDown(1);
    const leader = mover(unfinished!);
    await play(unfinished!, 3);
    await damage(site, unfinished!.id, "moved");
    // The server plays this one on from memory, so it is the archiver that finds the damage.
    await damage(site, ended!.id, "started");
    await ended!.players[0]!.post(`${ended!.path}/resign`);
    await eventually(async () => expect(await leader.refusal("GET", ended!.path)).toMatchObject(DAMAGED));
    await site.restart("SIGKILL");
    expect(await leader.refusal("GET", unfinished!.path)).toMatchObject(DAMAGED);

    const finalists = cup.peopleAt((await cup.round(2)).tables[0]!).map(({ id }) => id);
    expect(finalists.sort()).toEqual([leader.id, ended!.players[1]!.id].sort());
  });

  test("in a tournament spoils no list, and keeps no entrant from leaving", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const broken = await openCup(site, 2, { public: true });
    const [ann] = broken.people;
    const sound = await openCup(site, [ann!], { public: true });
    const mend = await damage(site, `#${broken.id}`, "entered");
    await site.restart("SIGKILL");

    expect(await ann!.get("/tournaments")).toMatchObject({ mine: [{ id: sound.id }], public: [{ id: sound.id }] });
    expect(await ann!.refusal("GET", broken.path)).toMatchObject(DAMAGED);
    await ann!.post("/account/delete");

    await mend();
    await site.restart("SIGTERM");
    await eventually(async () =>
      expect(JSON.stringify(await sound.organiser.get("/tournaments"))).toContain(broken.id),
    );
  });

  test("in an archived tournament is owned up to, wherever that was cut short", async (context) => {
    const site = await ownDeployment(context, NO_STAND_INS);
    const cuts = [(events: string) => events.slice(0, 20), (events: string) => events.replace(/\n.*/s, "\n")];
    const cups = await Promise.all(cuts.map(() => openCup(site, 2)));
    for (const [index, cup] of cups.entries()) {
      await cup.command("cancel");
      const events = await eventually(async () => {
        const [row] = await site.sql(`SELECT events FROM tournaments WHERE id = '${cup.id}'`);
        expect(row!.events).not.toBeNull();
        return row!.events as string;
      });
      await changeRows(site, `UPDATE tournaments SET events = '${cuts[index]!(events)}' WHERE id = '${cup.id}'`);
    }
    await site.restart("SIGTERM");

    for (const { organiser, path } of cups) {
      expect(await organiser.refusal("GET", path)).toMatchObject(DAMAGED);
      await organiser.post("/account/delete");
    }
  });
});
