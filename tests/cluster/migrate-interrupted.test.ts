import { join } from "node:path";
import { describe, expect, test, type TestContext } from "vitest";
import { expectSignedOut, logIn, newMember, PASSWORD, refusedLogIn } from "../server/support/accounts";
import { admin, runAdmin } from "../server/support/admin";
import { archivedGame } from "../server/support/archive";
import { Client, Player, signIn } from "../server/support/client";
import { serpentine } from "../server/support/commands";
import { ownServer } from "../server/support/deployment";
import { stopChecked } from "../server/support/exits";
import { makeFolder } from "../server/support/folders";
import { ENDLESS, fillRoom, NO_STAND_INS, play, reconnect, start, startGame } from "../server/support/games";
import type { Site } from "../server/support/http";
import { BINARY } from "../support/server";
import { startClusterOn } from "./support/cluster";
import { startCommitTrap } from "./support/commit-trap";
import { Daemon } from "./support/daemon";
import { migrate, ownStores } from "./support/migration";
import type { Stores } from "./support/stores";

const serve = (...args: string[]) => serpentine(["serve", "--listen", "127.0.0.1:0", ...args]);
const refusalSaying = (cause: string) => ({ code: 2, stderr: expect.stringContaining(cause) });

/** Only the transaction that lets the nodes in sends this. */
const LAST_STEP = "DELETE FROM settings WHERE name = ";

/** Kills `migrate` in place of sending that COMMIT. False if it finished first. */
async function killMigrate(
  context: TestContext,
  dataDir: string,
  stores: Stores,
  commit: { after?: string; count?: number },
): Promise<boolean> {
  const trap = await startCommitTrap(context, stores.database.url);
  void trap.spring("request", { ...commit, action: () => migration.stop() });
  const args = ["migrate", "--data", dataDir, "--redis", stores.redis.url, "--postgres", trap.url];
  const migration = new Daemon([BINARY, ...args], {}, "SIGKILL");
  const { code, signal } = await migration.exited;
  if (signal === null) expect(code, migration.output).toBe(0);
  return signal !== null;
}

async function ownNodes(context: TestContext, stores: Stores) {
  const cluster = await startClusterOn({ ...stores, remove: async () => {} }, { args: NO_STAND_INS });
  context.onTestFinished(() => cluster.stop());
  return cluster;
}

describe.concurrent("serpentine migrate", () => {
  test("keeps all that the old folder did after an attempt that was cut short", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    let current: Site = old;
    const site = { url: () => current.url() };
    const [ann, leaver, pest] = [
      await newMember(site, "Ann"),
      await newMember(site, "Lea"),
      await signIn(site, "Pest"),
    ];
    const [live, ending, room] = [await startGame(site, ENDLESS), await startGame(site, ENDLESS), await fillRoom(site)];
    const { code } = room.ann.tab.table;
    await stopChecked(old.process());

    // With everything copied, but before the folder is given up.
    const stores = await ownStores(context);
    await old.sql(
      "CREATE TRIGGER stop BEFORE INSERT ON settings WHEN NEW.name = 'moved_by' BEGIN SELECT RAISE(FAIL, 'stopped'); END",
    );
    expect(await migrate(old.dataDir, stores)).toMatchObject(refusalSaying("stopped"));
    expect(await stores.redis.primary.call("EXISTS", `sp:events:${live.id}`, `sp:events:${ending.id}`)).toBe("2");
    await old.sql("DROP TRIGGER stop");

    await old.restart("SIGTERM");
    await reconnect(...live.players, ...room.players);
    await play(live, 10);
    await start(room);
    await ending.ben.post(`${ending.path}/resign`);
    await archivedGame(old, ending.id);
    await leaver.post("/account/delete", { password: PASSWORD });
    await admin(old, "ban", pest.id);
    await ann.post("/account/password", { password: PASSWORD, new_password: "another long password" });
    await stopChecked(old.process());

    expect((await migrate(old.dataDir, stores)).code).toBe(0);
    current = await ownNodes(context, stores);
    expect(await live.ann.snapshot(live.id)).toMatchObject({ turn: 10 });
    expect(await room.ann.snapshot(room.id)).toMatchObject({ status: "playing" });
    expect(await new Client(site).refusal("GET", `/codes/${code}`)).toMatchObject({ status: 404 });
    expect(await ending.ann.snapshot(ending.id)).toMatchObject({ status: "finished" });
    expect(await ending.ann.unfinishedGames()).toEqual([]);
    await expectSignedOut(leaver);
    await expectSignedOut(pest, { status: 403, code: "banned" });
    for (const name of ["Ann", "Lea"]) expect(await refusedLogIn(site, name)).toMatchObject({ status: 401 });
    await logIn(site, "Ann", "another long password");
  });

  test("lets nobody use half a copy, and finishes, wherever it is killed", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    const game = await play(await startGame(old, ENDLESS), 4);
    await stopChecked(old.process());
    const stores = await ownStores(context);

    let count = 1;
    for (; await killMigrate(context, old.dataDir, stores, { count }); count++) {
      const { code } = await runAdmin({ databaseArgs: () => ["--postgres", stores.database.url] }, "words");
      if (code === 0) expect(await stores.database.sql("SELECT id FROM users"), `COMMIT ${count}`).toEqual([]);
    }
    expect(count).toBeGreaterThan(5);
    const ann = new Player(await ownNodes(context, stores), game.ann.user, game.ann.token);
    expect(await ann.snapshot(game.id)).toMatchObject({ turn: 4 });
  });

  test("killed at the last step, lets neither serve, says what to do, and has a way back", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    const ann = await signIn(old, "Ann");
    await stopChecked(old.process());
    const stores = await ownStores(context);
    expect(await killMigrate(context, old.dataDir, stores, { after: LAST_STEP })).toBe(true);
    expect(await serve("--data", old.dataDir)).toMatchObject(refusalSaying("'serpentine migrate' again"));
    expect(await serve(...stores.args)).toMatchObject(refusalSaying("has not finished"));

    const folder = makeFolder();
    expect((await serpentine(["backup", "--data", old.dataDir, join(folder, "serpentine.db")])).code).toBe(0);
    const restored = await ownServer(context, [], folder);
    expect(await new Player(restored, ann.user, ann.token).unfinishedGames()).toEqual([]);
  });

  test("leaves a folder that cannot be served, changed, or moved a second time", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    const ann = await signIn(old, "Ann");
    await stopChecked(old.process());
    expect((await migrate(old.dataDir, await ownStores(context))).code).toBe(0);

    const moved = refusalSaying("was moved to a cluster");
    expect(await runAdmin(old, "ban", ann.id)).toMatchObject(moved);
    expect(await serve("--data", old.dataDir)).toMatchObject(moved);
    expect(await migrate(old.dataDir, await ownStores(context))).toMatchObject(moved);
  });

  test("refuses a cluster whose nodes are running, and a Redis that holds games", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    await startGame(old);
    await stopChecked(old.process());
    const stores = await ownStores(context);
    const cluster = await ownNodes(context, stores);
    expect(await migrate(old.dataDir, stores)).toMatchObject(refusalSaying("nodes are connected"));

    const room = await fillRoom(cluster);
    const { database } = await ownStores(context);
    const args = ["--redis", stores.redis.url, "--postgres", database.url];
    expect(await migrate(old.dataDir, { args })).toMatchObject(refusalSaying("Redis already holds games"));
    await start(room);
    await old.restart("SIGTERM");
  });
});
