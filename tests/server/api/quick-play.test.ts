import { afterEach, describe, expect, test } from "vitest";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend } from "../support/friends";
import { fillRoom, play, verifiedRecord } from "../support/games";
import type { Site } from "../support/http";
import { untilEveryNode, via } from "../support/nodes";
import {
  decideMatch,
  enqueue,
  match,
  matchOf,
  PATIENT,
  queueOf,
  RANKED,
  resign,
  startMatch,
  tableOf,
  takeSeats,
} from "../support/quick-play";
import { atOnce, range } from "../support/waiting";

// A deployment has one queue, so these tests take turns, and each leaves it empty.
const site = sharedDeployment([...PATIENT, "--bots-after-ms", "600000"]);
const crowd: Player[] = [];
afterEach(() => Promise.all(crowd.splice(0).map((person) => person.delete("/queue"))));

async function arrive<Names extends string[]>(...names: Names) {
  const people = await guests(site, ...names);
  crowd.push(...people);
  return people;
}

const arriveInNumber = (count: number) => arrive(...range(count).map((number) => `Guest ${number}`));
const STILL_WAITING = { ticket: expect.any(Object), game: null };
const NOT_ALLOWED = { status: 403, code: "not_allowed" };

function untilWaiting(person: Player, waiting: number, patienceMs?: number) {
  const check = async (node: Site) => expect(await queueOf(via(node, person))).toMatchObject({ ticket: { waiting } });
  return untilEveryNode(site, check, patienceMs);
}

describe("a match", () => {
  test.for([2, 3, 4])("seats %i people, and tells each on every socket", async (count) => {
    const people = await arriveInNumber(count);
    const sockets = await Promise.all([...people, people[0]!].map((person) => person.openLobby()));
    const id = await match(people);
    for (const socket of sockets) expect(await socket.next({ type: "matched" })).toEqual({ type: "matched", game: id });
    for (const person of people) {
      expect(await person.unfinishedGames()).toEqual([id]);
      expect(await queueOf(person)).toMatchObject({ ticket: null, game: id });
    }
    expect(await people[0]!.snapshot(id)).toMatchObject({
      status: "waiting",
      public: true,
      matched: true,
      rated: false,
      host: null,
      code: null,
      turn_seconds: 30,
      starts_at: expect.any(Number),
      rules: { power_ups: false },
    });
  });

  test("starts with the last seed, and is played to a record that verifies", async () => {
    const [ann, ben] = await arrive("Ann", "Ben");
    const id = await match([ann, ben], RANKED);
    const waiting = await ann.post(`/games/${id}/join`, { client_seed: `seed-${ann.user.id}` });
    expect(waiting).toMatchObject({ status: "waiting", rated: true, rules: { power_ups: true } });
    const game = await play(await takeSeats(id, [ann, ben]), 4);
    await resign(id, ben);
    expect((await verifiedRecord(game)).client_seeds).toEqual(game.players.map(({ seed }) => seed));
  });

  test("takes no other seat, and is nobody's to start, leave, lock or pause", async () => {
    const [ann, ben, outsider] = await arrive("Ann", "Ben", "Outsider");
    const id = await match([ann, ben]);
    const attempt = (person: Player, action: string, body?: object) =>
      person.refusal("POST", `/games/${id}/${action}`, body);
    expect(await attempt(outsider, "join")).toMatchObject(NOT_ALLOWED);
    expect(await attempt(ann, "seats", { name: "Cousin" })).toMatchObject(NOT_ALLOWED);
    expect(await attempt(ann, "leave")).toMatchObject(NOT_ALLOWED);
    expect(await attempt(ann, "lock")).toMatchObject(NOT_ALLOWED);
    for (const person of [ann, ben]) {
      expect(await attempt(person, "start")).toMatchObject({ status: 403 });
      expect(await person.refusal("DELETE", `/games/${id}/seats/0`)).toMatchObject({ status: 403 });
    }
    await takeSeats(id, [ann, ben]);
    expect(await attempt(ann, "pause")).toMatchObject(NOT_ALLOWED);
    expect(await attempt(ann, "remove", { user: ben.id })).toMatchObject({ status: 403 });
    expect(await attempt(ben, "remove", { user: ann.id })).toMatchObject({ status: 403 });
  });

  test("is only between people who want the same game", async () => {
    const [ranked, trio, ann, ben] = await arrive("Ranked", "Trio", "Ann", "Ben");
    await enqueue(ranked, RANKED);
    await enqueue(trio, { seats: 3 });
    await match([ann, ben]);
    for (const person of [ranked, trio]) {
      await untilWaiting(person, 1);
      expect(await queueOf(person)).toMatchObject(STILL_WAITING);
    }
  });

  test("is found exactly once for each of a crowd that queues twice at once", async () => {
    const people = await arriveInNumber(18);
    await Promise.all([...people, ...people].map((person) => person.call("POST", "/queue", { seats: 3 })));
    const games = await Promise.all(people.map(matchOf));
    expect(new Set(games).size).toBe(6);
    for (const id of new Set(games)) await tableOf(people.filter((_, index) => games[index] === id));
    for (const [index, person] of people.entries()) expect(await person.unfinishedGames()).toEqual([games[index]]);
  });

  test("keeps its players out of the queue until they are done with it, as a private room does not", async () => {
    const [ann, ben, cy] = await arrive("Ann", "Ben", "Cy");
    await fillRoom(site, { people: [ann] });
    const { id } = await startMatch([ann, ben, cy]);
    expect(await ann.refusal("POST", "/queue", RANKED)).toMatchObject({ status: 409, code: "already_playing" });
    expect(await ann.delete("/queue")).toMatchObject({ ticket: null, game: id });
    await resign(id, ann);
    expect(await enqueue(ann, RANKED)).toMatchObject(STILL_WAITING);
    await resign(id, ben);
    expect(await enqueue(cy)).toMatchObject(STILL_WAITING);
  });
});

describe("a ticket", () => {
  test("is counted, kept when asked for again, and replaced by another wish", async () => {
    const [ann, ben] = await arrive("Ann", "Ben");
    expect(await queueOf(ann)).toEqual({ ticket: null, game: null, time: expect.any(Number) });
    const { ticket } = await enqueue(ann, { seats: 4 });
    expect(ticket).toMatchObject({ mode: "classic", seats: 4, with: [], bots_at: ticket!.since + 600_000 });
    await untilWaiting(ann, 1);
    await enqueue(ben, { seats: 4 });
    await untilWaiting(ann, 2);
    expect((await enqueue(ann, { seats: 4 })).ticket).toEqual({ ...ticket, waiting: 2 });
    expect((await enqueue(ben, { mode: "ranked", seats: 4 })).ticket).toMatchObject({ mode: "ranked", waiting: 1 });
    await untilWaiting(ann, 1);
    expect((await queueOf(ann)).ticket).toEqual({ ...ticket, waiting: 1 });
  });

  test("that is cancelled is not matched", async () => {
    const [quitter, ann, ben] = await arrive("Quitter", "Ann", "Ben");
    await enqueue(quitter);
    expect(await quitter.delete("/queue")).toMatchObject({ ticket: null, game: null });
    await match([ann, ben]);
  });

  test("lasts until the last of its owner's sockets closes", async () => {
    const [leaver, witness, ann, ben] = await arrive("Leaver", "Witness", "Ann", "Ben");
    const [first, last] = [await leaver.openLobby(), await leaver.openLobby()];
    await enqueue(witness, { seats: 4 });
    await untilWaiting(witness, 1);
    await enqueue(leaver, { seats: 4 });
    await untilWaiting(witness, 2);
    await first.drop();
    await match([ann, ben]);
    await untilWaiting(witness, 2);
    await last.drop();
    // The witness looks, since the owner's looking would renew it for the 30 s that a ticket with no socket lasts.
    await untilWaiting(witness, 1, 20_000);
    expect((await queueOf(leaver)).ticket).toBeNull();
  });

  test("does not bring bots before its time", async () => {
    const [ann] = await arrive("Ann");
    expect(await ann.refusal("POST", "/queue/bots")).toMatchObject({ status: 409, code: "not_queued" });
    await enqueue(ann);
    expect(await ann.refusal("POST", "/queue/bots")).toMatchObject({ status: 409, code: "too_soon" });
    expect(await queueOf(ann)).toMatchObject(STILL_WAITING);
  });

  test.for([{ seats: 1 }, { seats: 5 }, { seats: "2" }, { mode: "blitz" }, { with: "Ben" }, { rating: 3000 }])(
    "is refused for %j",
    async (wish) => {
      const ann = await signIn(site, "Ann");
      expect(await ann.refusal("POST", "/queue", wish)).toMatchObject({ status: 400, code: "bad_request" });
      expect((await queueOf(ann)).ticket).toBeNull();
    },
  );
});

describe("people of whom one has blocked the other", () => {
  test.for(["classic", "ranked"] as const)("are not matched together for %s", async (mode) => {
    const [ann, ben, cy, dee] = await arrive("Ann", "Ben", "Cy", "Dee");
    await ben.post("/blocks", { user: ann.id });
    for (const person of [ann, ben, cy, dee]) await enqueue(person, { mode });
    expect(await matchOf(ann)).not.toBe(await matchOf(ben));
  });

  test("are kept apart when the block comes while they wait", async () => {
    const [ann, ben, ...others] = await arrive("Ann", "Ben", "Cy", "Dee", "Eve", "Flo");
    for (const person of [ann, ben]) await enqueue(person, { seats: 3 });
    await ann.post("/blocks", { user: ben.id });
    for (const person of others) await enqueue(person, { seats: 3 });
    expect(await matchOf(ann)).not.toBe(await matchOf(ben));
  });
});

describe("a party", () => {
  test("waits for all its members, and then sits at one table", async () => {
    const [ann, ben, cy, ...strangers] = await arrive("Ann", "Ben", "Cy", "Dee", "Eve", "Flo");
    await befriend(ann, ben);
    const socket = await ben.openLobby();
    expect((await enqueue(ann, { seats: 3, with: [ben.id] })).ticket).toMatchObject({ with: [ben.id] });
    const invitation = { type: "queue_invite", from: ann.user, seats: 3, with: [ann.id] };
    expect(await socket.next({ type: "queue_invite" })).toEqual(invitation);

    await match(strangers);
    await enqueue(cy, { seats: 3 });
    await enqueue(ben, { seats: 3, with: invitation.with });
    await tableOf([ann, ben, cy]);
  });

  test("of three must all be friends of each other", async () => {
    const [ann, ben, cy] = await arrive("Ann", "Ben", "Cy");
    for (const friend of [ben, cy]) await befriend(ann, friend);
    const wish = { seats: 3, with: [ben.id, cy.id] };
    expect(await ann.refusal("POST", "/queue", wish)).toMatchObject({ status: 403, code: "not_friends" });

    await befriend(ben, cy);
    await enqueue(ann, wish);
    await enqueue(ben, { seats: 3, with: [ann.id, cy.id] });
    await enqueue(cy, { seats: 3, with: [ben.id, ann.id] });
    await tableOf([ann, ben, cy]);
  });

  test("does not draw in a friend who has queued alone", async () => {
    const [ann, ben, cy] = await arrive("Ann", "Ben", "Cy");
    await befriend(ann, ben);
    await enqueue(ann, { with: [ben.id] });
    await enqueue(ben);
    await enqueue(cy);
    await tableOf([ben, cy]);
  });

  test("is for friends, for classic, and for a table that it fits", async () => {
    const [ann, ben, cy, stranger] = await arrive("Ann", "Ben", "Cy", "Stranger");
    for (const friend of [ben, cy]) await befriend(ann, friend);
    const refusalOf = (wish: object) => ann.refusal("POST", "/queue", wish);
    expect(await refusalOf({ with: [stranger.id] })).toMatchObject({ status: 403, code: "not_friends" });
    expect(await refusalOf({ mode: "ranked", with: [ben.id] })).toMatchObject({ status: 400 });
    expect(await refusalOf({ seats: 2, with: [ben.id, cy.id] })).toMatchObject({ status: 400 });
    await refusalOf({ with: [ann.id] });
    expect((await queueOf(ann)).ticket).toBeNull();
  });
});

describe("a rematch", () => {
  test("is an unrated public room for the same people, and takes the place of a ticket", async () => {
    const [ann, ben, outsider] = await arrive("Ann", "Ben", "Outsider");
    const { path } = await decideMatch([ann, ben], RANKED);
    await enqueue(ann);
    const room = await ann.post(`${path}/rematch`);
    expect(room).toMatchObject({ public: true, rated: false, host: ann.id, code: null });
    expect(await queueOf(ann)).toMatchObject({ ticket: null, game: room.id });
    expect(await outsider.refusal("POST", `/games/${room.id}/join`)).toMatchObject(NOT_ALLOWED);
    await ben.post(`${path}/rematch`);
    expect(await ann.post(`/games/${room.id}/start`)).toMatchObject({ status: "playing", rated: false });
  });

  test("is refused to someone who has been matched since", async () => {
    const [ann, ben, cy] = await arrive("Ann", "Ben", "Cy");
    const { path } = await decideMatch([ann, ben]);
    const room = await ben.post(`${path}/rematch`);
    const id = await match([ann, cy]);
    expect(await ann.refusal("POST", `${path}/rematch`)).toMatchObject({ code: "already_playing" });
    await ann.refusal("POST", `/games/${room.id}/join`);
    expect(await ann.unfinishedGames()).toEqual([id]);
  });

  test("of each of two games at once leaves the user in one", { repeats: 2 }, async () => {
    const people = await arrive("Ann", "Ben");
    const games = [await decideMatch(people), await decideMatch(people)];
    for (const person of people) {
      await Promise.all(games.map(({ path }) => person.call("POST", `${path}/rematch`)));
      expect(await person.unfinishedGames()).toHaveLength(1);
    }
  });

  test("that is accepted while two tabs queue leaves the user in one game, with one seat", { repeats: 3 }, async () => {
    const [ann, ben, cy, dee, eve] = await arrive("Ann", "Ben", "Cy", "Dee", "Eve");
    const { path } = await decideMatch([ann, ben]);
    await ben.post(`${path}/rematch`);
    await enqueue(cy);
    const replies = await atOnce(3, (tab) => ann.call("POST", tab === 1 ? `${path}/rematch` : "/queue"));
    for (const { status } of replies) expect([200, 409]).toContain(status);

    // By the time that a later pair is seated, the queue has dealt with Ann.
    await match([dee, eve], RANKED);
    const id = await matchOf(ann);
    expect(await ann.unfinishedGames()).toEqual([id]);
    expect((await ann.snapshot(id)).seats.filter(({ user }) => user?.id === ann.id)).toHaveLength(1);
    expect((await queueOf(ann)).ticket).toBeNull();
  });
});

test("a player whose game's tab closes is absent from it, though a lobby tab stays open", async () => {
  const people = await arrive("Ann", "Ben");
  const lobby = await people[1].openLobby();
  const { id, ann, ben } = await startMatch(people);
  await ben.tab.socket.close();
  await ann.tab.next({ type: "presence", user: ben.id, present: false });
  await lobby.flush();
  const seat = (await ann.snapshot(id)).seats.find(({ user }) => user!.id === ben.id);
  expect(seat).toMatchObject({ present: false, forfeits_at: expect.any(Number) });
});
