import { describe, expect, test } from "vitest";
import { reportsOn } from "../support/admin";
import { archivedGame } from "../support/archive";
import { Client, guests, signIn } from "../support/client";
import { ownDeployment, sharedDeployment } from "../support/deployment";
import { conversation, relationsOf, say, textsRead, twoFriends } from "../support/friends";
import { fillRoom, start, startGame, type Participant } from "../support/games";
import type { ChatMessage } from "../support/lobby-protocol";
import { profileOf } from "../support/profiles";
import { decideMatch, PATIENT, resign, startMatch } from "../support/quick-play";
import type { Socket } from "../support/socket";
import { range } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const NOT_ALLOWED = { status: 403, code: "not_allowed" };

/** The texts that a socket has been sent, up to one that is waited for. */
async function textsHeard(socket: Socket, last: string): Promise<string[]> {
  await socket.next(({ type, message }) => type === "chat" && (message as ChatMessage).text === last);
  return (await socket.received("chat")).map(({ message }) => (message as ChatMessage).text);
}

/** Two nodes can each be about to pass a message on, so only its echo puts it ahead of the next. */
async function sayInTurn(speaker: Participant, path: string, text: string): Promise<void> {
  const { id } = await say(speaker, path, text);
  const { socket } = speaker.tab;
  await socket.until(() =>
    socket.messages.some(({ type, message }) => type === "chat" && (message as ChatMessage).id === id),
  );
}

describe.concurrent("in a private room", () => {
  test("free text reaches the players' tabs, and is there later, before, during and after the game", async () => {
    const game = await fillRoom(site);
    const { id, path, ann, ben } = game;
    const message = await say(ann, path, "Ready?");
    expect(message).toEqual({ id: expect.anything(), user: ann.user, text: "Ready?", at: expect.any(Number) });
    for (const { tab } of game.players)
      expect(await tab.next({ type: "chat" })).toEqual({ type: "chat", game: id, message });
    await start(game);
    const reply = await say(ben, path, "Go");
    await resign(id, ben);
    await archivedGame(site, id);
    const farewell = await say(ben, path, "Well played");
    expect(await ann.tab.next(({ message }) => (message as ChatMessage)?.id === farewell.id)).toMatchObject({
      game: id,
    });
    expect(await conversation(ann, path)).toMatchObject({ mode: "free", messages: [message, reply, farewell] });
  });

  test("nothing reaches spectators, a player who has left, or a player's other tabs", async () => {
    const { id, path, ann, ben, players } = await fillRoom(site, { names: ["Ann", "Ben", "Leaver"] });
    const leaver = players[2]!;
    const spectators = [await (await signIn(site, "Spectator")).watch(id), await new Client(site).watch(id)];
    const lobby = await ben.openLobby();
    await leaver.post(`${path}/leave`);
    await say(ann, path, "Between us");
    await ben.tab.next({ type: "chat" });
    await ann.post(`${path}/start`);
    for (const tab of [...spectators, leaver.tab]) {
      await tab.next({ type: "started" });
      expect(await tab.socket.received("chat")).toEqual([]);
    }
    expect(await lobby.received("chat")).toEqual([]);
    expect(await leaver.refusal("GET", `${path}/chat`)).toMatchObject({ status: 403 });
    expect(JSON.stringify([await leaver.snapshot(id), await leaver.record(id)]) + site.logs()).not.toContain(
      "Between us",
    );
  });

  test("the last 50 messages are kept", async () => {
    const { path, ann, ben } = await fillRoom(site);
    const texts = range(53).map((number) => `Message ${number}`);
    for (const text of texts) await say(ann, path, text);
    expect(await textsRead(ben, path)).toEqual(texts.slice(3));
  });

  test("markup, quotes and any script come back as they were written", async () => {
    const { path, ann, ben } = await fillRoom(site);
    const texts = ["<img src=x onerror=alert(1)> &amp;", `"}],'; -- \\u0000 %s`, "مرحبا 👩‍👩‍👧", "🐍".repeat(280)];
    for (const text of texts) await sayInTurn(ann, path, text);
    expect(await textsRead(ben, path)).toEqual(texts);
    expect(await textsHeard(ben.tab.socket, texts.at(-1)!)).toEqual(texts);
  });

  test("a message or a reason that is empty, long, or not one plain line is refused", async () => {
    const { path, ann, ben } = await fillRoom(site);
    const faulty = ["x".repeat(281), "one\ntwo", "one\u2028two", "a\u001b[2J", "a\u009b2J", "a\u0000b", "a\u202eb", 7];
    for (const text of ["", "  ", null, ...faulty]) {
      expect(await ann.refusal("POST", `${path}/chat`, { text }), JSON.stringify(text)).toMatchObject({ status: 400 });
    }
    for (const reason of faulty) {
      expect(await ann.refusal("POST", "/reports", { user: ben.id, reason }), JSON.stringify(reason)).toMatchObject({
        status: 400,
      });
    }
    expect(await textsRead(ben, path)).toEqual([]);
  });

  test("a muted player is not heard by whoever muted them, until that is undone", async () => {
    const { path, ann, ben } = await startGame(site);
    await ann.post("/mutes", { user: ben.id });
    expect((await relationsOf(ann)).muted).toEqual([ben.user]);
    expect([(await profileOf(ben, ann)).muted, (await profileOf(ann, ben)).muted]).toEqual([true, false]);
    await sayInTurn(ben, path, "Noise");
    await say(ann, path, "Peace");
    expect(await textsHeard(ann.tab.socket, "Peace")).toEqual(["Peace"]);
    expect(await textsRead(ann, path)).toEqual(["Peace"]);
    expect(await textsHeard(ben.tab.socket, "Peace")).toEqual(["Noise", "Peace"]);

    await ann.delete(`/mutes/${ben.id}`);
    await say(ben, path, "Sorry");
    expect(await textsHeard(ann.tab.socket, "Sorry")).toEqual(["Peace", "Sorry"]);
  });

  test("a block works both ways, and the rest of the table hears both", async () => {
    const { path, ann, ben, players } = await startGame(site, { names: ["Ann", "Ben", "Cy"] });
    await ann.post("/blocks", { user: ben.id });
    for (const player of players) await sayInTurn(player, path, player.user.name);
    const expected = [
      ["Ann", "Cy"],
      ["Ben", "Cy"],
      ["Ann", "Ben", "Cy"],
    ];
    expect(await Promise.all(players.map(({ tab }) => textsHeard(tab.socket, "Cy")))).toEqual(expected);
    expect(await Promise.all(players.map((player) => textsRead(player, path)))).toEqual(expected);
  });
});

test.concurrent("strangers have only the set phrases, in a match and in its rematch", async () => {
  const { path, ann, ben } = await decideMatch(await guests(site, "Ann", "Ben"));
  const rematch = `/games/${(await ann.post(`${path}/rematch`)).id}`;
  for (const place of [path, rematch]) {
    const { mode, phrases } = await conversation(ann, place);
    expect(mode).toBe("phrases");
    const emoji = phrases.find((phrase) => /\p{Extended_Pictographic}/u.test(phrase))!;
    for (const text of ["Where do you live?", `${phrases[0]} and more`]) {
      expect(await ann.refusal("POST", `${place}/chat`, { text })).toMatchObject(NOT_ALLOWED);
    }
    for (const text of [phrases[0]!, emoji]) await say(ann, place, text);
    expect(await textsRead(ann, place)).toEqual([phrases[0], emoji]);
  }
  await ben.tab.next({ type: "chat" });
  // The name of a seat would be free text by another road.
  expect(await ann.refusal("POST", `${rematch}/seats`, { name: "Where do you live?" })).toMatchObject(NOT_ALLOWED);
});

describe.concurrent("between friends", () => {
  test("a message goes to the sockets of both, and can be read only while they are friends", async () => {
    const [ann, ben] = await twoFriends(site);
    const [annsSocket, bensSocket] = [await ann.openLobby(), await ben.openLobby()];
    const message = await say(ann, `/friends/${ben.id}`, "<b>Hello</b>");
    expect(await bensSocket.next({ type: "chat" })).toEqual({ type: "chat", friend: ann.id, message });
    expect(await annsSocket.next({ type: "chat" })).toEqual({ type: "chat", friend: ben.id, message });
    expect(await conversation(ben, `/friends/${ann.id}`)).toMatchObject({ mode: "free", messages: [message] });
    await ben.delete(`/friends/${ann.id}`);
    expect(await ann.refusal("GET", `/friends/${ben.id}/chat`)).toMatchObject({ code: "not_friends" });
  });

  test("a muted friend is not heard", async () => {
    const [ann, ben] = await twoFriends(site);
    const socket = await ann.openLobby();
    await ann.post("/mutes", { user: ben.id });
    await say(ben, `/friends/${ann.id}`, "Noise");
    await say(ann, `/friends/${ben.id}`, "Peace");
    expect(await textsHeard(socket, "Peace")).toEqual(["Peace"]);
    expect(await textsRead(ann, `/friends/${ben.id}`)).toEqual(["Peace"]);
  });
});

describe.concurrent("a report", () => {
  test("carries what that user wrote in the game, even after a block", async () => {
    const { id, path, ann, ben } = await startGame(site);
    await say(ann, path, "Hello");
    const { text, at } = await say(ben, path, "Something nasty");
    await ann.post("/blocks", { user: ben.id });
    await ann.post("/reports", { user: ben.id, reason: "Rude", game: id });
    const report = { reporter: ann.user, user: ben.user, reason: "Rude", game: id, messages: [{ text, at }] };
    expect(await reportsOn(site, ben)).toMatchObject([report]);
  });

  test("with no game carries what they wrote to the reporter, who may have blocked them since", async () => {
    const [ann, ben] = await twoFriends(site);
    await say(ben, `/friends/${ann.id}`, "Something nasty");
    await say(ann, `/friends/${ben.id}`, "Stop it");
    await ann.post("/blocks", { user: ben.id });
    await ann.post("/reports", { user: ben.id, reason: "Rude" });
    expect(await reportsOn(site, ben)).toMatchObject([{ game: null, messages: [{ text: "Something nasty" }] }]);
  });

  test("can be made by someone who has left the room", async () => {
    const { id, path, ann, ben } = await fillRoom(site);
    await say(ann, path, "Something nasty");
    await ben.post(`${path}/leave`);
    await ben.post("/reports", { user: ann.id, reason: "Rude", game: id });
    expect(await reportsOn(site, ann)).toMatchObject([{ messages: [{ text: "Something nasty" }] }]);
  });

  test("is no way for an outsider to read a game's chat", async () => {
    const { id, path, ben } = await startGame(site);
    await say(ben, path, "Between us");
    const outsider = await signIn(site, "Outsider");
    const reply = await outsider.call("POST", "/reports", { user: ben.id, reason: "Curious", game: id });
    expect(JSON.stringify([reply, await outsider.get("/account/export")])).not.toContain("Between us");
  });
});

test.concurrent("the operator can free public chat, and turn private chat off", async (context) => {
  const site = await ownDeployment(context, [...PATIENT, "--public-chat", "free", "--private-chat", "off"]);
  const people = await twoFriends(site);
  const [ann, ben] = people;
  const { path } = await startMatch(people);
  await say(ann, path, "Anything at all");
  expect(await conversation(ben, path)).toMatchObject({ mode: "free", messages: [{ text: "Anything at all" }] });

  for (const place of [(await fillRoom(site, { people })).path, `/friends/${ben.id}`]) {
    expect(await conversation(ann, place)).toMatchObject({ mode: "off", messages: [] });
    expect(await ann.refusal("POST", `${place}/chat`, { text: "👍" })).toMatchObject(NOT_ALLOWED);
  }
});
