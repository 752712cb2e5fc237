import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { Player, signIn } from "../support/client";
import { querySqlite, serpentine } from "../support/commands";
import { ownServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { makeFolder, ownFolder } from "../support/folders";
import { BRISK, playGame, rollInBulk, startGame, turnsSeenBy, verifiedRecord } from "../support/games";

const serveFrom = (folder: string) => serpentine(["serve", "--listen", "127.0.0.1:0", "--data", folder]);
const refusalSaying = (cause: RegExp) => ({ code: 2, stdout: "", stderr: expect.stringMatching(cause) });
const databaseIn = (folder: string) => join(folder, "serpentine.db");

describe("the data folder", () => {
  test("is refused to a second server, and the first goes on", async (context) => {
    const server = await ownServer(context);
    expect(await serveFrom(server.dataDir)).toEqual(refusalSaying(/another server is already using/));
    await signIn(server, "Ann");
  });

  test("keeps live seeds from other users of the machine", async (context) => {
    const server = await ownServer(context);
    await startGame(server);
    for (const suffix of ["", "-wal"]) expect(statSync(databaseIn(server.dataDir) + suffix).mode & 0o077).toBe(0);
  });

  test("is refused and left alone if a newer Serpentine wrote it", async (context) => {
    const server = await ownServer(context);
    await stopChecked(server.process());
    await server.sql("INSERT INTO schema_migrations (version) VALUES (999)");
    const before = readFileSync(databaseIn(server.dataDir));
    expect(await serveFrom(server.dataDir)).toEqual(refusalSaying(/schema 999.*newer/));
    expect(readFileSync(databaseIn(server.dataDir)).equals(before)).toBe(true);
  });

  test("is refused by name and left alone if its database is not one", async (context) => {
    const folder = ownFolder(context);
    const notes = "Somebody's notes.\n".repeat(100);
    writeFileSync(databaseIn(folder), notes);
    expect(await serveFrom(folder)).toEqual(refusalSaying(/serpentine\.db/));
    expect(readFileSync(databaseIn(folder), "utf8")).toBe(notes);
  });

  test("is refused by name if it is a file", async (context) => {
    const file = join(ownFolder(context), "plain-file");
    writeFileSync(file, "");
    expect(await serveFrom(file)).toEqual(refusalSaying(/plain-file/));
  });
});

describe("a backup", () => {
  test("taken during play restores users, archived games and live ones", async (context) => {
    const server = await ownServer(context, BRISK);
    const finished = await playGame(server);
    await archivedGame(server, finished.id);
    const live = await startGame(server, { board: { size: 10_000 }, rules: "basic", names: ["Ann"], extraSeats: 7 });
    await rollInBulk(live.ann.tab, 20);

    const folder = makeFolder();
    const backUp = serpentine(["backup", "--data", server.dataDir, databaseIn(folder)]);
    expect((await Promise.all([backUp, rollInBulk(live.ann.tab, 300)]))[0]).toMatchObject({ code: 0 });
    expect(statSync(databaseIn(folder)).mode & 0o077).toBe(0);
    expect(await querySqlite(folder, "PRAGMA integrity_check")).toEqual([{ integrity_check: "ok" }]);

    const restored = await ownServer(context, BRISK, folder);
    const ann = new Player(restored, live.ann.user, live.ann.token);
    expect(await ann.record(finished.id)).toEqual(await finished.ann.record(finished.id));
    const tab = await ann.watch(live.id);
    expect(tab.table.turn).toBeGreaterThanOrEqual(20);
    await tab.roll();
    await ann.post(`${live.path}/resign`);
    const { turns } = await verifiedRecord(live, ann);
    expect(turns.slice(0, 320)).toEqual(turnsSeenBy(live.ann.tab).slice(0, turns.length));
  });

  test("never overwrites a file, and needs a store to copy", async (context) => {
    const server = await ownServer(context);
    const folder = ownFolder(context);
    const [taken, free] = [join(folder, "taken.db"), join(folder, "free.db")];
    writeFileSync(taken, "Monday");
    expect(await serpentine(["backup", "--data", server.dataDir, taken])).toEqual(refusalSaying(/already exists/));
    expect(readFileSync(taken, "utf8")).toBe("Monday");
    expect(await serpentine(["backup", "--data", folder, free])).toEqual(refusalSaying(/no store/));
    expect(existsSync(free)).toBe(false);
  });
});
