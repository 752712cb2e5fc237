import { describe, expect, test } from "vitest";
import { expectSignedOut, logIn, newMember, PASSWORD } from "../server/support/accounts";
import { admin } from "../server/support/admin";
import { archivedGame } from "../server/support/archive";
import { Client, guests, signIn } from "../server/support/client";
import { querySqlite } from "../server/support/commands";
import { ownServer, type Deployment } from "../server/support/deployment";
import { stopChecked } from "../server/support/exits";
import { ownFolder } from "../server/support/folders";
import { befriend } from "../server/support/friends";
import {
  BRISK,
  NO_STAND_INS,
  fillRoom,
  play,
  playGame,
  reconnect,
  startGame,
  verifiedRecord,
} from "../server/support/games";
import type { Site } from "../server/support/http";
import { gamesToWatch, ratingsAfter } from "../server/support/profiles";
import { decideMatch, PATIENT, RANKED, resign, startMatch } from "../server/support/quick-play";
import { eventually } from "../server/support/waiting";
import { ownCluster, startClusterOn } from "./support/cluster";
import { migrate, ownStores } from "./support/migration";

const COPIED_TABLES = ["users", "sessions", "saved_boards", "boards", "games", "players", "moves", "other_events"];

describe.concurrent("serpentine migrate", () => {
  test("moves users, records, rooms and games in play, and is harmless a second time", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    let current: Site = old;
    const site = { url: () => current.url() };
    const ended = await playGame(site, { board: "little", names: ["Åsa", "明"], bots: 1 });
    const live = await play(await startGame(site, { board: { size: 60 }, turn_seconds: 600 }), 3);
    const room = await fillRoom(site);
    await ended.ann.post("/boards", { board: "little" });
    const revoked = await signIn(site, "Revoked");
    await revoked.succeed("DELETE", "/session");
    await archivedGame(old, ended.id);
    const readAll = () => Promise.all([ended.path, `${ended.path}/record`, "/me/dice"].map((at) => ended.ann.get(at)));
    const before = await readAll();
    await stopChecked(old.process());

    const stores = await ownStores(context);
    const report = expect.stringContaining("7 users, 1 ended games and 2 games in play");
    expect(await migrate(old.dataDir, stores)).toMatchObject({ code: 0, stdout: report });
    for (const table of COPIED_TABLES) {
      const query = `SELECT * FROM ${table} ORDER BY 1, 2`;
      expect(await stores.database.sql(query), table).toEqual(await querySqlite(old.dataDir, query));
    }

    const cluster = await startClusterOn({ ...stores, remove: async () => {} }, { args: NO_STAND_INS });
    context.onTestFinished(() => cluster.stop());
    current = cluster;
    expect(await readAll()).toEqual(before);
    expect(await revoked.refusal("GET", "/me")).toMatchObject({ status: 401 });
    expect((await new Client(site).get(`/codes/${room.ann.tab.table.code}`)).id).toBe(room.id);
    expect(await live.ben.unfinishedGames()).toEqual([live.id]);
    await reconnect(...live.players);
    expect(live.ann.tab.table).toMatchObject({ turn: 3, seats: [{ name: "Ann" }, { name: "Ben" }] });
    const record = await verifiedRecord(await play(live));

    await room.ann.post(`${room.path}/start`);
    await ended.ben.succeed("DELETE", "/session");
    await eventually(async () => expect(await stores.redis.primary.call("EXISTS", `sp:events:${live.id}`)).toBe("0"));
    const dice = await live.ann.get("/dice");
    const sessions = await cluster.sql("SELECT * FROM sessions ORDER BY 1");
    const again = await migrate(old.dataDir, stores);
    expect(await live.ann.record(live.id)).toEqual(record);
    expect(await live.ann.unfinishedGames()).toEqual([]);
    expect((await room.ann.snapshot(room.id)).status).toBe("playing");
    expect(await live.ann.get("/dice")).toEqual(dice);
    expect(await cluster.sql("SELECT * FROM sessions ORDER BY 1")).toEqual(sessions);
    expect(again).toMatchObject({ code: 2, stderr: expect.stringContaining("nothing was changed") });
  });

  test("moves accounts, friends, ratings, bans, reports and the word filter", async (context) => {
    const old = await ownServer(context, PATIENT);
    let current: Site = old;
    const site = { url: () => current.url() };
    const ann = await newMember(site, "Ann");
    const [ben, pest, banned] = await guests(site, "Ben", "Pest", "Banned");
    await befriend(ann, ben);
    for (const list of ["/blocks", "/mutes"]) await ann.post(list, { user: pest.id });
    await ann.post("/reports", { user: pest.id, reason: "Rude" });
    await admin(old, "ban", banned.id);
    await admin(old, "words", "--add", "grumpole");
    await ratingsAfter((await decideMatch([ann, ben], RANKED)).id, [ann, ben]);
    const live = await startMatch([ann, ben], RANKED);
    const readAll = () =>
      Promise.all([`/users/${ann.id}`, `/users/${ann.id}/games`, "/leaderboard"].map((at) => ann.get(at)));
    const listAll = (database: Pick<Deployment, "databaseArgs">) =>
      Promise.all(["reports", "words"].map((list) => admin(database, list)));
    const [before, listed] = [await readAll(), await listAll(old)];
    await stopChecked(old.process());

    const stores = await ownStores(context);
    expect((await migrate(old.dataDir, stores)).code).toBe(0);
    const cluster = await startClusterOn({ ...stores, remove: async () => {} }, { args: PATIENT });
    context.onTestFinished(() => cluster.stop());
    current = cluster;
    expect(await readAll()).toEqual(before);
    expect(await listAll(cluster)).toEqual(listed);
    await expectSignedOut(banned, { status: 403, code: "banned" });
    const relations = { friends: [{ user: ben.user }], blocked: [pest.user], muted: [pest.user] };
    expect(await (await logIn(site, "ANN")).get("/friends")).toMatchObject(relations);

    expect(await ben.refusal("POST", "/queue")).toMatchObject({ code: "already_playing" });
    await eventually(async () => expect(await gamesToWatch(site)).toEqual([live.id]));
    await resign(live.id, ben);
    expect(await ratingsAfter(live.id, [ann, ben])).toEqual([1558, 1442]);
    await new Client(site).post("/account/recover", {
      username: "Ann",
      recovery_code: ann.recoveryCode,
      new_password: PASSWORD,
    });
  });

  test("is not held up by damaged events, which stay damaged, or by mended ones", async (context) => {
    const old = await ownServer(context, NO_STAND_INS);
    const ended = await playGame(old);
    const [broken, mended] = [await startGame(old), await startGame(old)];
    await archivedGame(old, ended.id);
    await stopChecked(old.process());
    const withBytes = (hex: string) => `replace(event, '"type"', '"' || CAST(x'${hex}' AS TEXT) || '":0,"type"')`;
    await old.sql(`UPDATE moves SET event = ${withBytes("ff")}`);
    await old.sql(`UPDATE journal SET event = ${withBytes("0a")} WHERE log_id = '${broken.id}'`);
    await old.sql(`UPDATE journal SET event = event || char(10) WHERE log_id = '${mended.id}'`);

    const stores = await ownStores(context);
    expect(await migrate(old.dataDir, stores)).toMatchObject({ code: 0 });
    const cluster = await startClusterOn({ ...stores, remove: async () => {} }, { args: NO_STAND_INS });
    context.onTestFinished(() => cluster.stop());
    const reader = new Client(cluster);
    for (const { path } of [ended, broken])
      expect(await reader.refusal("GET", path)).toMatchObject({ code: "damaged" });
    expect(await reader.snapshot(mended.id)).toMatchObject({ status: "playing" });
  });

  test("finishes the job when it is run again after an interruption", async (context) => {
    const old = await ownServer(context, BRISK);
    const { id } = await startGame(old);
    await stopChecked(old.process());
    const stores = await ownStores(context);
    const redis = stores.redis.primary;
    await redis.call("ACL", "SETUSER", "default", "-exists");
    expect((await migrate(old.dataDir, stores)).code).toBe(2);
    expect(await stores.database.sql("SELECT id FROM users")).toHaveLength(2);

    await redis.call("ACL", "SETUSER", "default", "+@all");
    expect((await migrate(old.dataDir, stores)).code).toBe(0);
    expect(await stores.database.sql("SELECT id FROM users")).toHaveLength(2);
    expect(await redis.call("EXISTS", `sp:events:${id}`)).toBe("1");
  });

  test("refuses a cluster that holds another installation", async (context) => {
    const old = await ownServer(context, BRISK);
    await fillRoom(old);
    await stopChecked(old.process());
    const cluster = await ownCluster(context, {});
    await signIn(cluster, "Resident");
    const settings = await cluster.sql("SELECT * FROM settings");

    const refusal = expect.stringContaining("another installation");
    expect(await migrate(old.dataDir, cluster.stores)).toMatchObject({ code: 2, stderr: refusal });
    expect(await cluster.sql("SELECT name FROM users")).toEqual([{ name: "Resident" }]);
    expect(await cluster.sql("SELECT * FROM settings")).toEqual(settings);
  });

  test("refuses a folder that a server is using, or that holds no installation", async (context) => {
    const old = await ownServer(context, BRISK);
    const ann = await signIn(old, "Ann");
    const stores = await ownStores(context);
    for (const folder of [old.dataDir, ownFolder(context)]) {
      expect(await migrate(folder, stores)).toMatchObject({ code: 2, stderr: expect.stringContaining(folder) });
    }
    expect(await stores.database.sql("SELECT * FROM pg_tables WHERE schemaname = 'public'")).toEqual([]);
    await ann.post("/games");
  });
});
