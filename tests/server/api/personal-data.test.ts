import { expect, test } from "vitest";
import {
  expectSignedOut,
  logIn,
  newMember,
  PASSWORD,
  refusedLogIn,
  untilThrownOut,
  WRONG_PASSWORD,
} from "../support/accounts";
import { reportsOn } from "../support/admin";
import { archivedGame, everythingStored } from "../support/archive";
import { Client, guests, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, NOBODY, relationsOf, say, textsRead } from "../support/friends";
import { play, playGame, SHORT, startGame, verifiedRecord } from "../support/games";
import { request } from "../support/http";
import { historyOf, leaderboard, profileOf, ratingsAfter } from "../support/profiles";
import { decideMatch, enqueue, match, PATIENT, RANKED, resign, startMatch } from "../support/quick-play";
import { eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const stranger = new Client(site);

/** An account with some of everything that the server keeps about a person. */
async function livedInAccount(name: string) {
  const [owner, friend] = [await newMember(site, name), await signIn(site, "Friend")];
  await befriend(owner, friend);
  const ranked = await decideMatch([owner, friend], RANKED);
  const played = await playGame(site, { ...SHORT, people: [owner, friend], extraSeats: 1 });
  await owner.post("/boards", { board: { name: `Garden of ${name}`, size: 20 } });
  await say(owner, `/friends/${friend.id}`, `Whisper of ${name}`);
  await say(owner, played.path, `Shout of ${name}`);
  await say(friend, played.path, "The friend's own words");
  await owner.post("/reports", { user: friend.id, reason: `Complaint of ${name}` });
  await friend.post("/reports", { user: owner.id, reason: "The friend's complaint" });
  await ratingsAfter(ranked.id, [owner, friend]);
  await archivedGame(site, played.id);
  return { owner, friend, ranked, played };
}

test("an export has the caller's own data, and nothing that others keep about them", async () => {
  const { owner, friend, ranked, played } = await livedInAccount("Exporter");
  const blocker = await signIn(site, "Blocker");
  await blocker.post("/blocks", { user: owner.id });
  const data = await owner.get<Record<string, unknown>>("/account/export");
  const expected = {
    account: [owner.id, "Exporter"],
    rating_changes: [ranked.id, "1532"],
    games: [ranked.id, played.id],
    boards: ["Garden of Exporter"],
    relations: [friend.id],
    dice: ["counts"],
    messages: ["Whisper of Exporter"],
    reports: ["Complaint of Exporter"],
  };
  for (const [key, parts] of Object.entries(expected)) {
    for (const part of parts) expect(JSON.stringify(data[key]), key).toContain(part);
  }
  expect(JSON.stringify(data)).not.toContain("The friend's complaint");
  expect(JSON.stringify(data)).not.toContain(blocker.id);
});

test("deletion leaves nothing of a person but reports, while the others' games still open and verify", async () => {
  const { owner, friend, ranked, played } = await livedInAccount("Vanisher");
  const socket = await owner.openLobby();
  const record = await friend.record(played.id);
  expect(await everythingStored(site)).toContain("Vanisher");
  await owner.post("/account/delete", { password: PASSWORD });

  await expectSignedOut(owner);
  await untilThrownOut(socket);
  expect(await refusedLogIn(site, "Vanisher")).toMatchObject(WRONG_PASSWORD);
  expect(await stranger.refusal("GET", `/users/${owner.id}`)).toMatchObject({ status: 404 });
  expect(await relationsOf(friend)).toEqual(NOBODY);
  expect(await textsRead(friend, played.path)).toEqual(["The friend's own words"]);
  expect(await reportsOn(site, friend)).toMatchObject([{ reporter: { name: "Deleted player" } }]);
  await eventually(async () => expect(JSON.stringify(await leaderboard(site))).not.toContain(owner.id));
  await eventually(async () => {
    const tables = (await everythingStored(site)).split("\n").filter((table) => table.includes("Vanisher"));
    expect(tables.map((table) => table.split(":")[0])).toEqual(["reports"]);
  });

  expect((await verifiedRecord(played, friend)).turns).toEqual(record.turns);
  await verifiedRecord(ranked, friend);
  await friend.get(`${played.path}/review`);
  expect((await profileOf(friend)).rating).toMatchObject({ rating: 1468, games: 1 });
  expect(await historyOf(friend)).toMatchObject({ games: [{ id: played.id }, { id: ranked.id, rating_change: -32 }] });
  expect((await newMember(site, "Vanisher")).id).not.toBe(owner.id);

  await eventually(async () => {
    for (const reader of [friend, stranger]) {
      const names = (await reader.snapshot(played.id)).seats.map(({ name }) => name);
      expect(names).toEqual(["Deleted player", "Friend", "Deleted player"]);
    }
  });
});

test("a guest is deleted with no password, but not in the middle of a game", async () => {
  const { id, path, ann, ben } = await startGame(site, { names: ["Fleeting", "Ben"] });
  expect(await ann.refusal("POST", "/account/delete")).toMatchObject({ status: 409, code: "already_playing" });
  await ann.post(`${path}/resign`);
  await ann.post("/account/delete");
  await expectSignedOut(ann);
  await archivedGame(site, id);
  await eventually(async () => expect(await everythingStored(site)).not.toContain("Fleeting"));
  expect((await ben.snapshot(id)).status).toBe("finished");
});

test("deletion takes the names of extra seats out of rooms that the user left, or has only just finished", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const [left, finished] = [await ben.post("/games"), await ben.post("/games")];
  for (const [{ id }, name] of [
    [left, "Little sister"],
    [finished, "Little brother"],
  ] as const) {
    await ann.post(`/games/${id}/join`);
    await ann.post(`/games/${id}/seats`, { name });
  }
  for (const person of [ann, ben]) await person.post(`/games/${left.id}/leave`);
  await archivedGame(site, left.id);
  await ben.post(`/games/${finished.id}/start`);
  await resign(finished.id, ann);
  await ann.post("/account/delete");
  await archivedGame(site, finished.id);
  await eventually(async () => expect((await everythingStored(site)).match(/Little \w+/g)).toBeNull());
});

test("a ranked game that ends after one of its quitters is deleted gives them no rating or dice counts", async () => {
  const people = await guests(site, "Ann", "Ben", "Cy");
  const { id, ann, ben } = await play(await startMatch(people, RANKED), 4);
  await resign(id, ann);
  await ann.post("/account/delete");
  await resign(id, ben);
  await archivedGame(site, id);
  expect((await profileOf(people[2])).rating).toMatchObject({ rating: 1532 });
  const tables = (await everythingStored(site)).split("\n").filter((table) => table.includes(ann.id));
  expect(tables.map((table) => table.split(":")[0]).filter((name) => /rating|dice/.test(name!))).toEqual([]);
});

test("someone who is deleted while they wait is matched with nobody", async () => {
  const [gone, ann, ben] = await guests(site, "Gone", "Ann", "Ben");
  await enqueue(gone);
  await gone.post("/account/delete");
  await match([ann, ben]);
});

test("a password or a recovery code is stored only hashed, and no reply or log has it or its hash", async () => {
  const owner = await newMember(site, "Secretive");
  const phone = await logIn(site, "Secretive");
  const replies = [
    await refusedLogIn(site, "Secretive", `${PASSWORD}!`),
    await stranger.refusal("POST", "/sessions", `{"username": "Secretive", "password": "${PASSWORD}"`),
    await owner.refusal("POST", "/account/password", { password: PASSWORD, new_password: PASSWORD.repeat(9) }),
    await stranger.refusal("POST", "/account/recover", {
      username: "Nobody",
      recovery_code: owner.recoveryCode,
      new_password: PASSWORD,
    }),
    await owner.get("/me"),
    await owner.get("/account/export"),
    await profileOf(owner),
    await request(site, "/metrics"),
  ];
  const stored = await everythingStored(site);
  const shown = JSON.stringify(replies) + site.logs();
  for (const secret of [
    PASSWORD,
    owner.recoveryCode,
    owner.recoveryCode.replaceAll("-", ""),
    owner.token,
    phone.token,
  ]) {
    expect((stored + shown).toLowerCase()).not.toContain(secret.toLowerCase());
  }

  const ownRows = stored.match(new RegExp(`\\{[^{}]*${owner.id}[^{}]*\\}`, "g"))!.join();
  expect(ownRows).toContain("$argon2id$");
  const hashes = ownRows.match(/[\w+/]{40,}/g)!;
  expect(hashes.filter((hash) => shown.includes(hash))).toEqual([]);
  expect(site.logs()).not.toContain("Secretive");
});
