import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  truncateSync,
  watch,
  writeFileSync,
  rmSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { unpackFixture } from "../../stores/fixture";
import { BINARY } from "../../support/server";
import { admin, runAdmin } from "../support/admin";
import { archivedGame } from "../support/archive";
import { guests, Player, signIn } from "../support/client";
import { querySqlite, serpentine } from "../support/commands";
import { ownServer, type SingleServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { makeFolder, ownFolder } from "../support/folders";
import { ENDLESS, play, startGame, verifiedRecord } from "../support/games";
import { ratingChanges } from "../support/profiles";
import { match, PATIENT, RANKED, startMatch } from "../support/quick-play";

const ARGS = [...PATIENT, "--stand-in-ms", "600000"];

const databaseIn = (folder: string) => join(folder, "serpentine.db");
const serveFrom = (folder: string) => serpentine(["serve", "--listen", "127.0.0.1:0", "--data", folder]);
const refusalSaying = (cause: RegExp) => ({ code: 2, stderr: expect.stringMatching(cause) });

async function backUp({ dataDir }: Pick<SingleServer, "dataDir">, file: string): Promise<void> {
  expect(await serpentine(["backup", "--data", dataDir, file])).toMatchObject({ code: 0 });
}

const backups = {
  "this version": backUp,
  "version 0.1.0": (server: SingleServer, file: string) => server.sql(`VACUUM INTO '${file}'`),
};

function restoreNotices(server: SingleServer): Record<string, unknown>[] {
  const lines = server.logs().match(/.*"restored_from_backup".*/g) ?? [];
  return lines.map((line) => JSON.parse(line));
}

describe.concurrent("a restored backup", () => {
  test.for(Object.entries(backups))(
    "of %s ends its rated games, and says what it undoes",
    async ([, copy], context) => {
      const server = await ownServer(context, ARGS);
      const [ann, ben, cat, dan] = await guests(server, "Ann", "Ben", "Cat", "Dan");
      const rated = await play(await startMatch([ann, ben], RANKED), 2);
      const unstarted = await match([cat, dan], RANKED);
      const friendly = await startGame(server, ENDLESS);
      const folder = makeFolder();
      await copy(server, databaseIn(folder));
      // An operator may well repeat a ban before starting.
      await admin({ databaseArgs: () => ["--data", folder] }, "ban", dan.id);

      const restored = await ownServer(context, ARGS, folder);
      const annAgain = new Player(restored, ann.user, ann.token);
      for (const id of [rated.id, unstarted]) {
        expect(await archivedGame(restored, id)).toMatchObject({ status: "aborted", end_reason: "cancelled" });
        expect(await ratingChanges(restored, id)).toEqual([]);
      }
      await verifiedRecord(rated, annAgain);
      expect(await annAgain.unfinishedGames()).toEqual([]);
      expect(await annAgain.snapshot(friendly.id)).toMatchObject({ status: "playing" });

      const next = await startMatch([annAgain, await signIn(restored, "Eve")], RANKED);
      await restored.restart("SIGKILL");
      expect(await annAgain.snapshot(next.id)).toMatchObject({ status: "playing" });
      const notice = { level: "warning", rated_games_ended_unrated: 2, effect: expect.stringMatching(/deleted.*Bans/) };
      expect(restoreNotices(restored)).toMatchObject([notice]);
      expect(Date.now() - Date.parse(restoreNotices(restored)[0]!.as_of as string)).toBeLessThan(600_000);
      expect(restoreNotices(server)).toEqual([]);
    },
  );

  test.for([false, true])(
    "from before the upgrade counts as one until 0.1.0 serves from it (%s)",
    async (served, context) => {
      const [original, folder] = [ownFolder(context), makeFolder()];
      unpackFixture("0.1.0", original);
      await backUp({ dataDir: original }, databaseIn(folder));
      // As version 0.1.0 does when it opens a store.
      if (served) await querySqlite(folder, "PRAGMA journal_mode = WAL");
      const server = await ownServer(context, ARGS, folder);
      await stopChecked(server.process());
      expect(restoreNotices(server)).toHaveLength(served ? 0 : 1);
    },
  );
});

describe.concurrent("a damaged store", () => {
  test("is not taken for a new one, and what is left of it is kept", async (context) => {
    const server = await ownServer(context);
    const backup = join(ownFolder(context), "monday.db");
    await backUp(server, backup);
    await signIn(server, "Ann");
    await stopChecked(server.process(), "SIGKILL");
    const file = databaseIn(server.dataDir);
    const [whole, log] = [readFileSync(file), readFileSync(`${file}-wal`)];

    for (const size of [1, 0]) {
      truncateSync(file, size);
      expect(await serveFrom(server.dataDir)).toMatchObject(refusalSaying(/is damaged/));
    }
    expect(await runAdmin(server, "reports")).toMatchObject(refusalSaying(/is damaged/));
    expect(await serpentine(["backup", "--data", server.dataDir, `${backup}2`])).toMatchObject(
      refusalSaying(/damaged/),
    );
    rmSync(file);
    expect(await serveFrom(server.dataDir)).toMatchObject(refusalSaying(/is missing/));
    copyFileSync(backup, file);
    expect(await serveFrom(server.dataDir)).toMatchObject(refusalSaying(/-wal file .* another database/));
    expect(readFileSync(`${file}-wal`).equals(log)).toBe(true);

    writeFileSync(file, whole);
    await server.restart("SIGKILL");
    expect(await server.sql("SELECT name FROM users")).toEqual([{ name: "Ann" }]);
  });

  test("is refused if it lacks only its last few bytes", async (context) => {
    const folder = ownFolder(context);
    await backUp(await ownServer(context), databaseIn(folder));
    truncateSync(databaseIn(folder), readFileSync(databaseIn(folder)).length - 512);
    expect(await serveFrom(folder)).toMatchObject(refusalSaying(/is damaged/));
  });
});

describe.concurrent("a backup that is cut short", () => {
  test.for(["SIGKILL", "SIGTERM"] as const)("by %s leaves nothing", async (signal, context) => {
    const server = await ownServer(context);
    await stopChecked(server.process());
    await server.sql("CREATE TABLE ballast AS SELECT zeroblob(60000000)");
    const folder = ownFolder(context);
    const watcher = watch(folder);
    const backup = spawn(BINARY, ["backup", "--data", server.dataDir, join(folder, "monday.db")]);
    await once(watcher, "change").finally(() => watcher.close());
    backup.kill(signal);
    expect(await once(backup, "close")).toEqual([null, signal]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("by a power cut is cleared away by the next, and nothing else is", async (context) => {
    const server = await ownServer(context);
    const folder = ownFolder(context);
    const kept = ["notes.partial-thoughts", "saturday.db"];
    const left = ["a.db.partial-0123abcd", "a.db.partial-0123abcd-journal"];
    mkdirSync(join(folder, "b.db.partial-4567abcd"));
    left.push("b.db.partial-4567abcd/copy", "b.db.partial-4567abcd/lock");
    for (const name of [...kept, ...left]) writeFileSync(join(folder, name), "Half");
    await backUp(server, join(folder, "tuesday.db"));
    expect(readdirSync(folder).sort()).toEqual([...kept, "tuesday.db"]);
  });
});
