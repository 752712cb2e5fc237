import { describe, expect, test } from "vitest";
import { expectSignedOut, newMember, PASSWORD } from "../support/accounts";
import { admin, reportsOn } from "../support/admin";
import { archivedGame, everythingStored } from "../support/archive";
import { guests, signIn, type Player } from "../support/client";
import { CookieJar } from "../support/cookie-jar";
import { sharedDeployment } from "../support/deployment";
import { befriend, NOBODY, relationsOf, say } from "../support/friends";
import { ENDLESS, playGame, SHORT, startGame, verifiedRecord } from "../support/games";
import { gamesInHistory, profileOf, ratingChanges, ratingsAfter } from "../support/profiles";
import type { ReplyTo } from "../support/protocol";
import { decideMatch, PATIENT, RANKED, resign, startMatch } from "../support/quick-play";
import { openCup, startCup } from "../support/tournaments";
import { atOnce, eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);

const proofOf = ({ id, token }: Player) => ({ user: id, token });
const merge = (account: Player, guest: Player) => account.post("/account/merge", proofOf(guest));
const refusedMerge = (account: Player, guest: Player) => account.refusal("POST", "/account/merge", proofOf(guest));
const boardsOf = async (player: Player) => (await player.get<ReplyTo<"GET /me/boards">>("/me/boards")).boards;

describe.concurrent("a guest brought into an account", () => {
  test("gives it their games, rating and boards, and a game in which both played still verifies", async () => {
    const [account, guest, rival] = [await newMember(site, "Heir"), ...(await guests(site, "Wanderer", "Rival"))];
    const ranked = await decideMatch([guest, rival], RANKED);
    const played = await playGame(site, {
      ...SHORT,
      board: { name: "Wanderer’s", size: 10 },
      people: [guest, rival],
      extraSeats: 1,
    });
    const together = await playGame(site, { ...SHORT, people: [guest, account] });
    await guest.post("/boards", { board: { name: "Garden", size: 20 } });
    const [rating] = await ratingsAfter(ranked.id, [guest, rival]);
    await Promise.all([played, together].map(({ id }) => archivedGame(site, id)));
    const throwsOf = async (player: Player) => ((await profileOf(player)).dice[0] as { throws: number }).throws;
    const throws = (await throwsOf(guest)) + (await throwsOf(account));

    await atOnce(2, () => merge(account, guest));
    await merge(account, guest);
    await expectSignedOut(guest);
    expect(await gamesInHistory(account)).toEqual([together.id, played.id, ranked.id]);
    expect(await profileOf(account)).toMatchObject({ rating: { rating, games: 1 }, dice: [{ throws }] });
    expect(await boardsOf(account)).toMatchObject([{ name: "Garden" }]);
    expect((await profileOf(guest, rival)).user).toEqual(account.user);
    for (const game of [ranked, played, together]) await verifiedRecord(game, rival);
    await Promise.all(played.players.map(({ tab }) => tab.socket.close()));
    await eventually(async () => expect((await rival.snapshot(played.id)).seats[0]!.user).toEqual(account.user));
    expect((await rival.snapshot(together.id)).seats.map(({ name }) => name)).toEqual(["Wanderer", "Heir"]);

    expect(await account.get("/account/export")).toMatchObject({ guests: [guest.user] });

    await account.post("/account/delete", { password: PASSWORD });
    await eventually(async () => expect(await everythingStored(site)).not.toContain("Wanderer"));
  });

  test("brings friends and blocks, and cannot shed others' blocks and reports", async () => {
    const account = await newMember(site, "Sociable");
    const [guest, friend, pest, victim, late] = await guests(site, "Guest", "Friend", "Pest", "Victim", "Late");
    await Promise.all([befriend(guest, friend), befriend(guest, account), befriend(guest, late)]);
    await Promise.all([befriend(account, pest), befriend(account, victim)]);
    await say(guest, `/friends/${late.id}`, "Something unkind");
    await guest.post("/blocks", { user: pest.id });
    await victim.post("/blocks", { user: guest.id });
    await victim.post("/reports", { user: guest.id, reason: "Before" });

    await merge(account, guest);
    // This page still knows the guest.
    await late.post("/reports", { user: guest.id, reason: "After" });
    await late.post("/blocks", { user: guest.id });
    expect(await relationsOf(account)).toMatchObject({ friends: [{ user: friend.user }], blocked: [pest.user] });
    for (const blocker of [victim, late]) {
      expect(await relationsOf(blocker)).toEqual({ ...NOBODY, blocked: [account.user] });
    }
    expect(await reportsOn(site, account)).toMatchObject([
      { reason: "After", messages: [{ text: "Something unkind" }] },
      { reason: "Before" },
    ]);
  });

  test("waits until they are out of their games and tournaments, which follow when they end", async () => {
    const account = await newMember(site, "Patient");
    const game = await startGame(site, { ...ENDLESS, names: ["Busy", "Ben", "Cy"] });
    const guest = game.ann;
    const playing = { status: 409, code: "already_playing" };
    expect(await refusedMerge(account, guest)).toMatchObject(playing);
    await resign(game.id, guest);
    const cup = await openCup(site, [guest, ...(await guests(site, "Di", "Ed"))]);
    expect(await refusedMerge(account, guest)).toMatchObject(playing);
    expect(await refusedMerge(account, cup.organiser)).toMatchObject(playing);
    await cup.command("start");
    await cup.sitDown(1);
    await cup.command("leave", undefined, guest);
    await eventually(() => merge(account, guest));

    await resign(game.id, game.ben);
    await cup.command("cancel");
    await eventually(async () => expect(await gamesInHistory(account)).toContain(game.id));
    await eventually(async () => expect((await cup.standingOf(account)).user).toEqual(account.user));
  });

  test("hands over a tournament that they ran", async () => {
    const [account, cup] = [await newMember(site, "Teacher"), await startCup(site, 2)];
    await cup.decideRound(1);
    await cup.until({ status: "finished" });
    await merge(account, cup.organiser);
    const mine = [{ id: cup.id, name: "Cup", organiser: account.user }];
    await eventually(async () => expect(await account.get("/tournaments")).toMatchObject({ mine }));
  });

  test("may take it over the limit of boards, but only once", async () => {
    const [account, first, second] = [await newMember(site, "Collector"), ...(await guests(site, "One", "Two"))];
    const save = (owner: Player) => owner.post("/boards", { board: { size: 10 } });
    for (let batch = 0; batch < 20; ++batch) await atOnce(5, () => save(account));
    await Promise.all([save(first), save(second)]);
    await merge(account, first);
    expect(await boardsOf(account)).toHaveLength(101);
    expect(await refusedMerge(account, second)).toMatchObject({ code: "too_many_boards" });
    expect(await boardsOf(second)).toHaveLength(1);
  });

  test("must be a guest, not banned, whose token the account holds", async () => {
    const [account, other] = await Promise.all([newMember(site, "Greedy"), newMember(site, "Member")]);
    const [guest, banned] = await guests(site, "Guest", "Banned");
    await admin(site, "ban", banned.id);
    expect(await refusedMerge(account, banned)).toMatchObject({ status: 403, code: "not_allowed" });
    expect(await refusedMerge(guest, banned)).toMatchObject({ code: "not_registered" });
    for (const body of [
      proofOf(other),
      proofOf(account),
      { user: guest.id },
      { user: guest.id, token: banned.token },
    ]) {
      expect(await account.refusal("POST", "/account/merge", body)).toMatchObject({ status: 404 });
    }
    await Promise.all([guest.get("/me"), other.get("/me")]);
  });
});

test("a ranked game that a guest has resigned counts for their account, if it ends after they are brought in", async () => {
  const account = await newMember(site, "Quitter");
  const [guest, rival, third] = await guests(site, "Guest", "Rival", "Third");
  const [won] = await ratingsAfter((await decideMatch([guest, rival], RANKED)).id, [guest, rival]);
  const game = await startMatch([guest, rival, third], RANKED);
  await resign(game.id, guest);
  await eventually(() => merge(account, guest));
  await resign(game.id, rival);

  const [lost] = await ratingsAfter(game.id, [account, rival, third]);
  expect(lost).toBeLessThan(won!);
  expect(await ratingChanges(site, game.id)).toContainEqual(expect.objectContaining({ before: won, after: lost }));
  expect((await profileOf(account)).rating).toMatchObject({ rating: lost, games: 2 });
});

describe.concurrent("a guest's browser", () => {
  test("goes back to the guest when the session of whoever signed in is ended from elsewhere", async () => {
    const [account, browser, bare] = [await newMember(site, "Forgetful"), new CookieJar(site), new CookieJar(site)];
    const guest = await browser.becomeGuest("Resident");
    await Promise.all([browser.logIn("Forgetful"), bare.logIn("Forgetful")]);
    await account.delete("/sessions");
    expect(await browser.me()).toEqual({ user: guest.user, registered: false, games: [] });
    expect(await browser.get("/account/export")).toMatchObject({ account: guest.user });
    expect(await bare.refusal("GET", "/me")).toMatchObject({ status: 401 });
  });

  test("goes back to the guest when whoever signed in on it signs out, unless they brought the guest", async () => {
    const [account, browser] = [await newMember(site, "Visitor"), new CookieJar(site)];
    const guest = await browser.becomeGuest("Resident");
    await browser.logIn("Visitor");
    expect(await browser.me()).toMatchObject({ user: account.user, guest: guest.user });
    await browser.delete("/session");
    expect(await browser.me()).toEqual({ user: guest.user, registered: false, games: [] });

    const recovery = { username: "Visitor", recovery_code: account.recoveryCode, new_password: PASSWORD };
    await browser.post("/account/recover", recovery);
    await browser.post("/account/merge", { user: guest.id });
    expect(await browser.me()).not.toHaveProperty("guest");
    await browser.delete("/session");
    expect(await browser.refusal("GET", "/me")).toMatchObject({ status: 401 });
  });

  test("has its cookie renewed on each visit, while a program is sent none", async () => {
    const browser = new CookieJar(site);
    const { token } = await browser.becomeGuest("Regular");
    expect((await browser.call("GET", "/me")).headers["set-cookie"]).toEqual([
      expect.stringContaining(`serpentine_session=${token}; Path=/; Max-Age=${400 * 86_400}; HttpOnly`),
    ]);
    expect((await (await signIn(site, "Program")).call("GET", "/me")).headers).not.toHaveProperty("set-cookie");
  });
});
