import { describe, expect, test } from "vitest";
import {
  expectSignedOut,
  logIn,
  newMember,
  PASSWORD,
  refusedLogIn,
  register,
  untilThrownOut,
  WRONG_PASSWORD,
  type NewSession,
} from "../support/accounts";
import { archivedGame } from "../support/archive";
import { Client, guests, Player, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, playGame } from "../support/games";
import { refusalIn } from "../support/http";
import { gamesInHistory } from "../support/profiles";
import type { ReplyTo } from "../support/protocol";
import { atOnce } from "../support/waiting";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);
const NEW_PASSWORD = "ñew pässword 🐍";

describe.concurrent("registering", () => {
  test("keeps a guest's id and history, which they then find on another device", async () => {
    const { id, ann } = await playGame(site);
    expect(await ann.get("/me")).toMatchObject({ registered: false });
    const user = { id: ann.id, name: "Annabel" };
    expect((await register(ann, " Annabel ")).user).toEqual(user);
    expect(await ann.get("/me")).toMatchObject({ user, registered: true });

    const reply = await stranger.call("POST", "/sessions", { username: "annabel", password: PASSWORD });
    const cookie = reply.headers["set-cookie"]![0]!;
    expect(cookie).toContain("HttpOnly");
    expect(JSON.parse(reply.text)).toEqual({ user, token: expect.not.stringContaining(ann.token) });
    await archivedGame(site, id);
    expect(await gamesInHistory(ann, new Client(site, { Cookie: cookie.split(";")[0]! }))).toEqual([id]);

    const again = await ann.refusal("POST", "/account", { username: "Annika", password: PASSWORD });
    expect(again).toMatchObject({ status: 409, code: "already_registered" });
  });

  test("takes the name in every letter case and Unicode form, but not from guests", async () => {
    const owner = await newMember(site, "Zo\u00eb Stra\u00dfe");
    const rival = await signIn(site, owner.user.name);
    const spellings = [
      "ZO\u00cb STRASSE",
      "Zoe\u0308 Stra\u00dfe",
      "\uff3ao\u00eb Stra\u00dfe",
      "Z\u200do\u00eb Stra\u00dfe",
    ];
    for (const username of spellings) {
      const refusal = await rival.refusal("POST", "/account", { username, password: PASSWORD });
      expect(refusal, username).toMatchObject({ status: 409, code: "name_taken" });
    }
    expect(await rival.get("/me")).toMatchObject({ registered: false });
    expect((await logIn(site, "zoe\u0308 strasse")).user).toEqual(owner.user);
  });

  test("gives a name to one of those who race for it", async () => {
    const racers = await guests(site, "Racer", "RACER", "racer");
    const replies = await Promise.all(
      racers.map((racer) => racer.call("POST", "/account", { username: racer.user.name, password: PASSWORD })),
    );
    const losers = replies.filter(({ status }) => status !== 200).map(refusalIn);
    expect(losers).toMatchObject([{ code: "name_taken" }, { code: "name_taken" }]);
    expect((await logIn(site, "Racer")).id).toBe(racers[replies.findIndex(({ status }) => status === 200)]!.id);
  });

  test("from two tabs at once makes one account", async () => {
    const guest = await signIn(site, "Twin");
    const names = ["Castor", "Pollux"];
    const replies = await atOnce(2, (tab) =>
      guest.call("POST", "/account", { username: names[tab], password: PASSWORD }),
    );
    expect(replies.filter(({ status }) => status !== 200).map(refusalIn)).toMatchObject([
      { code: "already_registered" },
    ]);
    expect(await guest.get("/me")).toMatchObject({
      user: { name: names[replies.findIndex(({ status }) => status === 200)] },
    });
  });

  test.for([
    ["a password of 7 characters", { password: "語".repeat(7) }],
    ["a password of 129 characters", { password: "x".repeat(129) }],
    ["a password that is a number", { password: 123456789 }],
    ["an empty name", { username: " " }],
    ["a name with an escape sequence", { username: "Ann\u001b[2J" }],
    ["an unknown key", { email: "ann@example.org" }],
  ] as const)("is refused with %s", async ([, fault]) => {
    const guest = await signIn(site, "Guest");
    const refusal = await guest.refusal("POST", "/account", { username: "Careless", password: PASSWORD, ...fault });
    expect(refusal).toMatchObject({ status: 400, code: "bad_request" });
    expect(await guest.get("/me")).toMatchObject({ user: guest.user, registered: false });
  });
});

describe.concurrent("signing in", () => {
  test("takes all of a long password, and answers a wrong one as it does an unknown name", async () => {
    const password = "語".repeat(128);
    await register(await signIn(site, "Verbose"), "Verbose", password);
    const wrong = await refusedLogIn(site, "Verbose", password.slice(0, -1));
    expect(wrong).toMatchObject(WRONG_PASSWORD);
    expect(await refusedLogIn(site, "Unheard of", password)).toEqual(wrong);
    await logIn(site, "Verbose", password);
  });

  test("is not possible under a guest's name", async () => {
    await signIn(site, "Only a guest");
    expect(await refusedLogIn(site, "Only a guest")).toMatchObject(WRONG_PASSWORD);
  });
});

describe.concurrent("signing out", () => {
  test("on one device closes its socket alone, and everywhere closes the rest", async () => {
    const laptop = await newMember(site, "Roamer");
    const [phone, library] = [await logIn(site, "Roamer"), await logIn(site, "Roamer")];
    const sockets = [await laptop.openLobby(), await phone.openLobby(), await phone.openLobby()];
    const bystander = await (await signIn(site, "Roamer")).openLobby();

    const left = await library.openLobby();
    await library.delete("/session");
    await untilThrownOut(left);
    for (const socket of sockets) expect(await socket.received("signed_out")).toEqual([]);

    await laptop.delete("/sessions");
    await expectSignedOut(laptop);
    await expectSignedOut(phone);
    await Promise.all(sockets.map(untilThrownOut));
    expect(await bystander.received("signed_out")).toEqual([]);
    await (await logIn(site, "Roamer")).get("/me");
  });
});

describe.concurrent("a password", () => {
  test("is changed by giving the old one, which ends every other session", async () => {
    const owner = await newMember(site, "Changer");
    const other = await logIn(site, "Changer");
    const [ownSocket, otherSocket] = [await owner.openLobby(), await other.openLobby()];
    const change = (password: string, new_password: string) =>
      owner.call("POST", "/account/password", { password, new_password });
    expect(refusalIn(await change("not the password", NEW_PASSWORD))).toMatchObject(WRONG_PASSWORD);
    expect(refusalIn(await change(PASSWORD, "short"))).toMatchObject({ code: "bad_request" });
    await other.get("/me");

    expect((await change(PASSWORD, NEW_PASSWORD)).status).toBe(200);
    await expectSignedOut(other);
    await untilThrownOut(otherSocket);
    await owner.get("/me");
    expect(await ownSocket.received("signed_out")).toEqual([]);
    expect(await refusedLogIn(site, "Changer")).toMatchObject(WRONG_PASSWORD);
    expect((await logIn(site, "Changer", NEW_PASSWORD)).id).toBe(owner.id);
  });
});

describe.concurrent("a recovery code", () => {
  const recover = (username: string, recovery_code: string) =>
    stranger.call("POST", "/account/recover", { username, recovery_code, new_password: NEW_PASSWORD });

  test("sets a new password however it is typed, and ends every other session", async () => {
    const owner = await newMember(site, "Forgetful");
    const socket = await owner.openLobby();
    const reply = await recover("forgetful", owner.recoveryCode.toLowerCase().replaceAll("-", ""));
    const { user, token, recovery_code }: NewSession & { recovery_code: string } = JSON.parse(reply.text);
    expect(user).toEqual(owner.user);
    expect(reply.headers["set-cookie"]![0]).toContain(token);
    await new Player(site, user, token).get("/me");
    await expectSignedOut(owner);
    await untilThrownOut(socket);
    expect(await refusedLogIn(site, "Forgetful")).toMatchObject(WRONG_PASSWORD);
    await logIn(site, "Forgetful", NEW_PASSWORD);
    expect((await recover("Forgetful", recovery_code)).status).toBe(200);
  });

  test("works once, even when it is sent twice at once", async () => {
    const { recoveryCode } = await newMember(site, "Hasty");
    const replies = await atOnce(2, () => recover("Hasty", recoveryCode));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401]);
    expect(refusalIn(await recover("Hasty", recoveryCode))).toMatchObject(WRONG_PASSWORD);
  });

  test("is replaced by a change of password, so that an intruder keeps no way back in", async () => {
    const owner = await newMember(site, "Burgled");
    const change = { password: PASSWORD, new_password: NEW_PASSWORD };
    const { recovery_code } = await owner.post<ReplyTo<"POST /account/password">>("/account/password", change);
    expect(refusalIn(await recover("Burgled", owner.recoveryCode))).toMatchObject(WRONG_PASSWORD);
    expect((await recover("Burgled", recovery_code)).status).toBe(200);
  });

  test("stops working when another is made, and opens no other account", async () => {
    const [owner] = await Promise.all([newMember(site, "Careful"), newMember(site, "Neighbour")]);
    const { recovery_code } = await owner.post<ReplyTo<"POST /account/recovery-code">>("/account/recovery-code", {
      password: PASSWORD,
    });
    for (const attempt of [
      recover("Careful", owner.recoveryCode),
      recover("Neighbour", recovery_code),
      recover("Nobody", recovery_code),
    ]) {
      expect(refusalIn(await attempt)).toMatchObject(WRONG_PASSWORD);
    }
    expect((await recover("Careful", recovery_code)).status).toBe(200);
  });
});
