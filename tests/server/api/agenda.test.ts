import { describe, expect, test } from "vitest";
import { admin } from "../support/admin";
import { agendaOf, followAgenda, NOTHING_WAITS } from "../support/agenda";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, say, twoFriends } from "../support/friends";
import { fillRoom, start, type Game } from "../support/games";
import { enqueue, match, PATIENT, queueOf, RANKED } from "../support/quick-play";
import { openCup } from "../support/tournaments";
import { eventually } from "../support/waiting";

const site = sharedDeployment([...PATIENT, "--bots-after-ms", "1"]);

test.concurrent("a newcomer's agenda is empty", async () => {
  expect(await agendaOf(await signIn(site, "Ann"))).toEqual({ ...NOTHING_WAITS, time: expect.any(Number) });
});

describe.concurrent("a table", () => {
  test("is listed until the user leaves it, with a new call when it starts", async () => {
    const game = await fillRoom(site, { names: ["Ann", "Ben", "Cat"] });
    const usual = { game: game.id, tournament: null, matched: false, paused: false, called_at: expect.any(Number) };
    const { tables } = await agendaOf(game.ben);
    expect(tables).toEqual([{ ...usual, status: "waiting" }]);

    await start(game);
    const started = (await agendaOf(game.ben)).tables;
    expect(started).toEqual([{ ...usual, status: "playing" }]);
    expect(started[0]!.called_at).toBeGreaterThan(tables[0]!.called_at);

    await game.ben.post(`${game.path}/resign`);
    expect((await agendaOf(game.ben)).tables).toEqual([]);
    expect((await agendaOf(game.ann)).tables).toEqual(started);
  });

  test("is announced when it is joined, started and ended", async () => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    const [anns, bens] = [await followAgenda(ann), await followAgenda(ben)];
    const game = await fillRoom(site, { people: [ann, ben] });
    for (const client of [anns, bens]) await client.until({ tables: [{ game: game.id, status: "waiting" }] });
    await start(game);
    for (const client of [anns, bens]) await client.until({ tables: [{ status: "playing" }] });
    await ben.post(`${game.path}/resign`);
    for (const client of [anns, bens]) await client.until({ tables: [] });
  });

  test("is announced when the queue makes it", async () => {
    const people = await guests(site, "Ann", "Ben");
    const clients = await Promise.all(people.map(followAgenda));
    const game = await match(people, RANKED);
    for (const client of clients) await client.until({ tables: [{ game, matched: true }], ticket: null });
  });

  test("of a tournament is announced when it is made and paused, and calls anew when it is resumed", async () => {
    const cup = await openCup(site, 2);
    const client = await followAgenda(cup.people[0]!);
    await cup.command("start");
    await client.until({ tables: [{ tournament: cup.id, matched: true, status: "waiting" }] });
    await cup.sitDown(1);
    const calledAt = (await client.until({ tables: [{ status: "playing" }] })).tables[0]!.called_at;

    await cup.command("pause");
    await client.until({ tables: [{ paused: true, called_at: calledAt }] });
    await cup.command("resume");
    expect((await client.until({ tables: [{ paused: false }] })).tables[0]!.called_at).toBeGreaterThan(calledAt);
  });
});

describe.concurrent("an invitation to a room", () => {
  async function invited() {
    const [ann, ben] = await twoFriends(site);
    const room = await fillRoom(site, { people: [ann, await signIn(site, "Cat")], bots: 5 });
    await ann.post(`${room.path}/invite`, { user: ben.id });
    return { room, ben };
  }

  test("waits for a friend who is away, and a later one takes its place", async () => {
    const { room, ben } = await invited();
    const { ann } = room;
    expect((await agendaOf(ben)).invitations).toEqual([{ from: ann.user, game: room.id, at: expect.any(Number) }]);
    expect((await agendaOf(ann)).invitations).toEqual([]);

    const client = await followAgenda(ben);
    const { id } = await ann.post("/games");
    await ann.post(`/games/${id}/invite`, { user: ben.id });
    await client.until({ invitations: [{ game: id }] });
  });

  test.for<[string, (room: Game, invitee: Player) => Promise<unknown>]>([
    ["it is taken up", ({ path }, invitee) => invitee.post(`${path}/join`)],
    ["the room is full", ({ ann, path }) => ann.post(`${path}/seats`, { bot: "easy" })],
    ["the room is locked", ({ ann, path }) => ann.post(`${path}/lock`)],
    ["the game starts", (room) => start(room)],
    ["the friend leaves", ({ ann, path }) => ann.post(`${path}/leave`)],
    ["a block bars the room", ({ players }, invitee) => players[1]!.post("/blocks", { user: invitee.id })],
  ])("goes when %s", async ([, happen]) => {
    const { room, ben } = await invited();
    expect((await agendaOf(ben)).invitations).toHaveLength(1);
    await happen(room, ben);
    expect((await agendaOf(ben)).invitations).toEqual([]);
  });
});

// Parties of two that wait for four would be matched with each other, so these take turns.
describe("an invitation to the queue", () => {
  test("lasts while the friend waits, and the friend sees who is still awaited", async () => {
    const [ann, ben] = await twoFriends(site);
    const [anns, bens] = [await followAgenda(ann), await followAgenda(ben)];
    const { ticket } = await enqueue(ann, { seats: 4, with: [ben.id] });
    expect(ticket!.awaiting).toEqual([ben.id]);
    const invitation = { from: ann.user, seats: 4, with: [ann.id], at: ticket!.since };
    await bens.until({ queue_invitations: [invitation] });
    await anns.until({ ticket: { awaiting: [ben.id] } });

    expect((await enqueue(ben, { seats: 4, with: [ann.id] })).ticket!.awaiting).toEqual([]);
    await anns.until({ ticket: { awaiting: [] }, queue_invitations: [] });
    await bens.until({ ticket: { awaiting: [] }, queue_invitations: [] });

    await ben.delete("/queue");
    await anns.until({ ticket: { awaiting: [ben.id] } });
    await bens.until({ ticket: null, queue_invitations: [invitation] });
    await ann.delete("/queue");
    await bens.until({ queue_invitations: [] });
    await anns.until({ ticket: null });
  });

  test.for(["queues alone", "plays bots", "closes the page"])("goes when the friend %s", async (fate) => {
    const [ann, ben] = await twoFriends(site);
    const [annsSocket, bens] = [await ann.openLobby(), await followAgenda(ben)];
    await enqueue(ann, { with: [ben.id] });
    await bens.until({ queue_invitations: [{ from: ann.user }] });

    if (fate === "queues alone") await enqueue(ann, { seats: 3 });
    if (fate === "plays bots") await eventually(() => ann.post("/queue/bots"));
    if (fate === "closes the page") await annsSocket.close();
    await bens.until({ queue_invitations: [] });
    await ann.delete("/queue");
    expect((await queueOf(ben)).ticket).toBeNull();
  });
});

describe.concurrent("messages", () => {
  test("are listed by the time of each friend's last, and those in a game are not", async () => {
    const [ann, ben] = await twoFriends(site);
    const cat = await signIn(site, "Cat");
    await befriend(cat, ben);
    const bens = await followAgenda(ben);
    await say(ann, `/friends/${ben.id}`, "One");
    const cats = await say(cat, `/friends/${ben.id}`, "Two");
    const anns = await say(ann, `/friends/${ben.id}`, "Three");
    await say(ann, (await fillRoom(site, { people: [ann, ben] })).path, "Four");
    await bens.until({
      messages: [
        { from: ann.user, at: anns.at },
        { from: cat.user, at: cats.at },
      ],
    });
    expect((await agendaOf(ann)).messages).toEqual([]);
  });

  test("are no longer listed once they are answered", async () => {
    const [ann, ben] = await twoFriends(site);
    await say(ann, `/friends/${ben.id}`, "Hello");
    const bens = await followAgenda(ben);
    await bens.until({ messages: [{ from: ann.user }] });
    await say(ben, `/friends/${ann.id}`, "Hello to you");
    await bens.until({ messages: [] });
  });

  test("are exported once, and invitations are not taken for messages", async () => {
    const [ann, ben] = await twoFriends(site);
    const { at } = await say(ann, `/friends/${ben.id}`, "Hello");
    await ann.post(`/games/${(await ann.post("/games")).id}/invite`, { user: ben.id });
    expect(await ann.get("/account/export")).toMatchObject({ messages: [{ text: "Hello", at }] });
  });
});

describe.concurrent("what a friend has sent", () => {
  const BOTH = { messages: [{}], invitations: [{}] };

  async function sent() {
    const [ann, ben] = await twoFriends(site);
    const { path } = await fillRoom(site, { people: [ann] });
    await say(ann, `/friends/${ben.id}`, "Hello");
    await ann.post(`${path}/invite`, { user: ben.id });
    const bens = await followAgenda(ben);
    await bens.until(BOTH);
    return { ann, ben, bens, path };
  }

  test("is hidden while they are muted", async () => {
    const { ann, ben, bens } = await sent();
    await ben.post("/mutes", { user: ann.id });
    await bens.until(NOTHING_WAITS);
    await ben.delete(`/mutes/${ann.id}`);
    await bens.until(BOTH);
  });

  test.for(["blocked", "blocking", "no longer a friend", "banned", "deleted"])(
    "goes once they are %s",
    async (fate) => {
      const { ann, ben, bens, path } = await sent();
      if (fate === "blocked") await ben.post("/blocks", { user: ann.id });
      if (fate === "blocking") await ann.post("/blocks", { user: ben.id });
      if (fate === "no longer a friend") await ann.delete(`/friends/${ben.id}`);
      if (fate === "banned") await admin(site, "ban", ann.id);
      if (fate === "deleted") await ann.post(`${path}/leave`).then(() => ann.post("/account/delete"));
      await bens.until(NOTHING_WAITS);
    },
  );
});
