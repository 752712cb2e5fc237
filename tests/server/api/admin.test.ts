import { describe, expect, test } from "vitest";
import {
  expectSignedOut,
  logIn,
  newMember,
  PASSWORD,
  refusedLogIn,
  untilThrownOut,
  WRONG_PASSWORD,
} from "../support/accounts";
import { admin, adminText, reportsOn, runAdmin } from "../support/admin";
import { Client, guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { say, twoFriends } from "../support/friends";
import { fillRoom } from "../support/games";
import { leaderboard, ratingsAfter } from "../support/profiles";
import type { User } from "../support/protocol";
import { decideMatch, enqueue, match, PATIENT, RANKED } from "../support/quick-play";
import { eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const stranger = new Client(site);
const BANNED = { status: 403, code: "banned" };

const isOnLeaderboard = async ({ id }: Player) => (await leaderboard(site)).some(({ user }) => user.id === id);

describe.concurrent("serpentine admin", () => {
  test("lists reports, the latest first and with users' words as plain text, until they are dismissed", async () => {
    const [ann, ben] = await twoFriends(site, ["Ann", "{0} %s %n <b>"]);
    const text = "\\e[2J \\033]0;title\\a {} %s 語";
    await say(ben, `/friends/${ann.id}`, text);
    await ann.post("/reports", { user: ben.id, reason: "First {} %d" });
    await (await signIn(site, "Cy")).post("/reports", { user: ben.id, reason: "Second" });
    const [second, first] = await reportsOn(site, ben);
    expect([first, second]).toMatchObject([
      { reason: "First {} %d", messages: [{ text }] },
      { reason: "Second", messages: [] },
    ]);

    const printed = await adminText(site, "reports");
    for (const part of [first!.id, ben.id, ben.user.name, first!.reason, text]) expect(printed).toContain(part);
    expect(printed).not.toMatch(/[^\P{Cc}\n]/u);

    await admin(site, "dismiss", first!.id);
    expect(await reportsOn(site, ben)).toEqual([second]);
  });

  test("bans someone from requests, sockets, the queue and lists, and lifts the ban", async () => {
    const [cheat, ann, ben] = [await newMember(site, "Cheat"), ...(await guests(site, "Ann", "Ben"))];
    const game = await decideMatch([cheat, ann], RANKED);
    await ratingsAfter(game.id, game.players);
    await ann.post("/reports", { user: cheat.id, reason: "Cheats" });
    await eventually(async () => expect(await isOnLeaderboard(cheat)).toBe(true));
    await enqueue(cheat);

    expect(await admin(site, "ban", "cheat")).toMatchObject({ user: cheat.user });
    await untilThrownOut(game.ann.tab.socket);
    await eventually(() => expectSignedOut(cheat, BANNED));
    expect(await refusedLogIn(site, "Cheat")).toMatchObject(BANNED);
    const recovery = { username: "Cheat", recovery_code: cheat.recoveryCode, new_password: PASSWORD };
    expect(await stranger.refusal("POST", "/account/recover", recovery)).toMatchObject(BANNED);
    expect(await reportsOn(site, cheat)).toEqual([]);
    expect(await stranger.refusal("GET", `/users/${cheat.id}`)).toMatchObject({ status: 404 });
    await eventually(async () => expect(await isOnLeaderboard(cheat)).toBe(false));
    await match([ann, ben]);

    await admin(site, "unban", cheat.id);
    await eventually(() => Promise.all([cheat.get("/me"), cheat.openLobby()]));
    await eventually(async () => expect(await isOnLeaderboard(cheat)).toBe(true));
  });

  test("renames an account, in its rooms and for signing in, but not to a name that is taken or faulty", async () => {
    const [member] = await Promise.all([newMember(site, "Before"), newMember(site, "Taken")]);
    const { id } = await fillRoom(site, { people: [member] });
    for (const name of ["TAKEN", "", "Bell\u0007\u001b[2J"]) {
      const { code, stderr } = await runAdmin(site, "rename", "Before", name);
      expect(code, name).toBe(2);
      expect(stderr).not.toMatch(/[^\P{Cc}\n]/u);
    }

    const user = { id: member.id, name: "After" };
    expect(await admin(site, "rename", "Before", "After")).toMatchObject({ user });
    await eventually(async () => expect(await member.get("/me")).toMatchObject({ user }));
    await eventually(async () => expect((await stranger.snapshot(id)).seats).toMatchObject([{ name: "After", user }]));
    expect((await logIn(site, "after")).user).toEqual(user);
    expect(await refusedLogIn(site, "Before")).toMatchObject(WRONG_PASSWORD);
  });

  test("renames a guest, who still has no account", async () => {
    const guest = await signIn(site, "Rude");
    await admin(site, "rename", guest.id, "Polite");
    await eventually(async () =>
      expect(await guest.get("/me")).toMatchObject({ user: { name: "Polite" }, registered: false }),
    );
    expect((await runAdmin(site, "reset-password", guest.id)).code).toBe(2);
  });

  test("resets a password and a recovery code, and signs their owner out", async () => {
    const member = await newMember(site, "Locked out");
    const socket = await member.openLobby();
    const reset = await admin<{ user: User; password: string; recovery_code: string }>(
      site,
      "reset-password",
      "Locked out",
    );
    expect(reset.user).toEqual(member.user);
    await untilThrownOut(socket);
    await eventually(() => expectSignedOut(member));
    expect(await refusedLogIn(site, "Locked out")).toMatchObject(WRONG_PASSWORD);
    await (await logIn(site, "Locked out", reset.password)).get("/me");

    const recover = (recovery_code: string) =>
      stranger.call("POST", "/account/recover", { username: "Locked out", recovery_code, new_password: PASSWORD });
    expect((await recover(member.recoveryCode)).status).toBe(401);
    expect((await recover(reset.recovery_code)).status).toBe(200);
  });

  test.for([["ban"], ["unban"], ["reset-password"], ["dismiss"], ["rename", "Somebody"]])(
    "says so when %s is given what does not exist",
    async ([command, ...rest]) => {
      const outcome = await runAdmin(site, command!, "Nonesuch", ...rest);
      expect(outcome).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Nonesuch") });
    },
  );
});
