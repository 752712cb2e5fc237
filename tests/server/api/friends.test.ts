import { describe, expect, test } from "vitest";
import { newMember } from "../support/accounts";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, NOBODY, relationsOf, twoFriends } from "../support/friends";
import { fillRoom, startGame } from "../support/games";
import { refusalIn } from "../support/http";
import { profileOf } from "../support/profiles";
import { PATIENT, resign, startMatch } from "../support/quick-play";
import { atOnce, eventually, range } from "../support/waiting";

const site = sharedDeployment(PATIENT);

const ask = (from: Player, to: Player) => from.call("POST", "/friends", { user: to.id });
const relation = async (reader: Player, other: Player) => (await profileOf(other, reader)).relation;

describe.concurrent("a friend request", () => {
  test("is announced, listed on both sides, and accepted by asking back", async () => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    const [annsSocket, bensSocket] = [await ann.openLobby(), await ben.openLobby()];
    expect(await ann.post("/friends", { user: ben.id })).toEqual({ user: ben.user, relation: "asked" });
    expect(await ann.post("/friends", { user: ben.id })).toMatchObject({ relation: "asked" });
    await bensSocket.next({ type: "friends" });
    expect(await relationsOf(ann)).toEqual({ ...NOBODY, asked: [ben.user] });
    expect(await relationsOf(ben)).toEqual({ ...NOBODY, asking: [ann.user] });
    expect([await relation(ann, ben), await relation(ben, ann)]).toEqual(["asked", "asking"]);

    const heard = (await annsSocket.received("friends")).length;
    expect(await ben.post("/friends", { user: ann.id })).toEqual({ user: ann.user, relation: "friend" });
    await eventually(async () => expect((await annsSocket.received("friends")).length).toBeGreaterThan(heard));
    expect(await relationsOf(ann)).toMatchObject({ ...NOBODY, friends: [{ user: ben.user }] });
    expect([await relation(ann, ben), await relation(ben, ann)]).toEqual(["friend", "friend"]);
  });

  test("from both sides at once makes friends", { repeats: 4 }, async () => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    await Promise.all([ask(ann, ben), ask(ben, ann)]);
    expect([await relation(ann, ben), await relation(ben, ann)]).toEqual(["friend", "friend"]);
  });

  test("finds an account by its name, and nobody who is a guest, unknown or oneself", async () => {
    const [ann, member] = [await signIn(site, "Ann"), await newMember(site, "Zo\u00eb")];
    expect(await ann.post("/friends", { username: "ZOE\u0308" })).toEqual({ user: member.user, relation: "asked" });
    expect(await member.refusal("POST", "/friends", { username: "Ann" })).toMatchObject({ status: 404 });
    for (const path of ["/friends", "/blocks", "/mutes"]) {
      expect(await ann.refusal("POST", path, { user: "0".repeat(24) }), path).toMatchObject({ status: 404 });
      expect((await ann.refusal("POST", path, { user: ann.id })).status, path).toBeLessThan(500);
    }
    expect(await relationsOf(ann)).toEqual({ ...NOBODY, asked: [member.user] });
  });

  test("is one of 200 at most, however many are sent at once", async () => {
    const ann = await signIn(site, "Ann");
    const others = await atOnce(204, () => signIn(site, "Other"));
    const refusals = (await Promise.all(others.map((other) => ask(ann, other)))).filter(({ status }) => status !== 200);
    expect(refusals.map(refusalIn)).toMatchObject(range(4).map(() => ({ status: 429, code: "too_many_people" })));
    expect((await relationsOf(ann)).asked).toHaveLength(200);
  });

  test.for(["withdrawn", "declined", "accepted and ended"])("can be %s", async (fate) => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    await ann.post("/friends", { user: ben.id });
    if (fate === "accepted and ended") await ben.post("/friends", { user: ann.id });
    await (fate === "declined" ? ben.delete(`/friends/${ann.id}`) : ann.delete(`/friends/${ben.id}`));
    expect([await relationsOf(ann), await relationsOf(ben)]).toEqual([NOBODY, NOBODY]);
  });
});

describe.concurrent("a block", () => {
  test("ends a friendship, stops requests, invitations and messages, and is the blocker's to lift", async () => {
    const [ann, ben] = await twoFriends(site);
    const { id } = await ben.post("/games");
    await ann.post("/blocks", { user: ben.id });
    expect(await relationsOf(ben)).toEqual(NOBODY);
    expect([await relation(ann, ben), await relation(ben, ann)]).toEqual(["blocked", null]);

    await ben.call("DELETE", `/blocks/${ann.id}`);
    await ben.call("DELETE", `/friends/${ann.id}`);
    await ask(ben, ann);
    const notFriends = { status: 403, code: "not_friends" };
    expect(await ben.refusal("POST", `/games/${id}/invite`, { user: ann.id })).toMatchObject(notFriends);
    expect(await ben.refusal("POST", `/friends/${ann.id}/chat`, { text: "Hello?" })).toMatchObject(notFriends);
    expect(await ben.refusal("POST", "/queue", { with: [ann.id] })).toMatchObject(notFriends);
    expect(await relationsOf(ann)).toEqual({ ...NOBODY, blocked: [ben.user] });

    await ann.delete(`/blocks/${ben.id}`);
    expect(await relationsOf(ann)).toMatchObject({ friends: [], blocked: [] });
    await befriend(ann, ben);
    expect(await relation(ann, ben)).toBe("friend");
  });

  test("wins over an acceptance at the same moment", { repeats: 4 }, async () => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    await ask(ann, ben);
    await Promise.all([ask(ben, ann), ann.post("/blocks", { user: ben.id })]);
    expect(await relationsOf(ann)).toEqual({ ...NOBODY, blocked: [ben.user] });
    expect((await relationsOf(ben)).friends).toEqual([]);
  });
});

test.concurrent("a friend is seen to be offline, online or playing", async () => {
  const [ann, ben] = await twoFriends(site);
  const untilBenIs = (status: string, game: string | null = null) =>
    eventually(async () => expect((await relationsOf(ann)).friends).toEqual([{ user: ben.user, status, game }]));
  await untilBenIs("offline");
  const lobby = await ben.openLobby();
  await untilBenIs("online");

  const rival = await signIn(site, "Rival");
  for (const isPublic of [false, true]) {
    const game = await (isPublic ? startMatch([ben, rival]) : startGame(site, { people: [ben, rival] }));
    await untilBenIs("playing", isPublic ? game.id : null);
    await resign(game.id, ben);
    await game.ann.tab.socket.close();
    await untilBenIs("online");
  }
  await lobby.drop();
  await untilBenIs("offline");
});

describe.concurrent("an invitation", () => {
  test("reaches every socket of a friend who is online, and says whether they are", async () => {
    const [ann, ben] = await twoFriends(site);
    const { id, path } = await fillRoom(site, { people: [ann] });
    const invite = () => ann.post(`${path}/invite`, { user: ben.id });
    expect(await invite()).toEqual({ online: false });
    const sockets = [await ben.openLobby(), await ben.openLobby()];
    await eventually(async () => expect((await relationsOf(ann)).friends).toMatchObject([{ status: "online" }]));
    expect(await sockets[0]!.received("invite")).toEqual([]);

    expect(await invite()).toEqual({ online: true });
    for (const socket of sockets)
      expect(await socket.next({ type: "invite" })).toEqual({ type: "invite", from: ann.user, game: id });
    expect((await ben.post(`${path}/join`)).seats).toHaveLength(2);
  });

  test("is not for a game that has started, or for someone who has only been asked", async () => {
    const { path, ann } = await startGame(site);
    const [friend, asked] = await guests(site, "Friend", "Asked");
    await befriend(ann, friend);
    await ask(ann, asked);
    expect(await ann.refusal("POST", `${path}/invite`, { user: friend.id })).toMatchObject({ code: "already_started" });
    const { id } = await ann.post("/games");
    expect(await ann.refusal("POST", `/games/${id}/invite`, { user: asked.id })).toMatchObject({ code: "not_friends" });
  });
});
