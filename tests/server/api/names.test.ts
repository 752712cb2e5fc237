import { describe, expect, test } from "vitest";
import { newMember, PASSWORD } from "../support/accounts";
import { admin } from "../support/admin";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { relationsOf } from "../support/friends";
import { ENDLESS, startGame } from "../support/games";
import type { ReplyTo } from "../support/protocol";
import { enqueue, PATIENT, queueOf } from "../support/quick-play";
import { openCup } from "../support/tournaments";
import { atOnce, eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);

const rename = async (guest: Player, name: string) =>
  (await guest.post<ReplyTo<"POST /account/name">>("/account/name", { name })).user;
const nameOf = async (player: Player) => (await player.get<ReplyTo<"GET /me">>("/me")).user.name;

describe.concurrent("a guest who changes name", () => {
  test("keeps their game and tournament, where the others see the new name", async () => {
    const { id, ann, ben } = await startGame(site, ENDLESS);
    const cup = await openCup(site, [ann]);
    await cup.read();
    const renamed = { id: ann.id, name: "Annie" };
    expect(await rename(ann, " Annie ")).toEqual(renamed);
    expect(await ann.get("/me")).toMatchObject({ user: renamed, games: [id] });
    await ben.tab.until(({ seats }) => seats[0]!.name === "Annie");
    await cup.until({ standings: [{ user: renamed }] });
  });

  test("is still not seated with someone they blocked", async () => {
    const [child, bully, other] = await guests(site, "Child", "Bully", "Other");
    await child.post("/blocks", { user: bully.id });
    await rename(child, "Somebody new");
    await enqueue(child, { seats: 2 });
    await enqueue(bully, { seats: 2 });
    await enqueue(other, { seats: 2 });
    const games = await eventually(async () => {
      const found = await Promise.all([child, bully, other].map(async (person) => (await queueOf(person)).game));
      expect(found[2]).not.toBeNull();
      return found;
    });
    expect(games[0]).not.toBe(games[1]);
    expect((await relationsOf(child)).blocked).toEqual([bully.user]);
  });

  test("cannot take back the name that the operator took away", async () => {
    const guest = await signIn(site, "Stinky Pete");
    await admin(site, "rename", guest.id, "Calm Heron");
    const refused = { status: 403, code: "not_allowed" };
    expect(await guest.refusal("POST", "/account/name", { name: "St1nky_Pete" })).toMatchObject(refused);
    const account = { username: "Stinky Pete", password: PASSWORD };
    expect(await guest.refusal("POST", "/account", account)).toMatchObject(refused);
    expect(await nameOf(guest)).toBe("Calm Heron");
    expect((await rename(guest, "Pete")).name).toBe("Pete");
  });

  test("cannot take it back by leaving out the mark of a guest either", async () => {
    await newMember(site, "Mr Jones");
    const guest = await signIn(site, "Mr Jones");
    await admin(site, "rename", guest.id, "Calm Heron");
    expect(await guest.refusal("POST", "/account/name", { name: "Mr Jones" })).toMatchObject({ code: "not_allowed" });
    expect(await nameOf(guest)).toBe("Calm Heron");
  });

  test("is refused a bad name, as an account is any", async () => {
    const [guest, member] = [await signIn(site, "Careless"), await newMember(site, "Settled")];
    expect(await guest.refusal("POST", "/account/name", { name: "A\u001b[2J" })).toMatchObject({ status: 400 });
    expect(await member.refusal("POST", "/account/name", { name: "B" })).toMatchObject({ code: "already_registered" });
    expect([await nameOf(guest), await nameOf(member)]).toEqual(["Careless", "Settled"]);
  });
});

describe.concurrent("an account's name", () => {
  test("is marked on a guest who takes it, however it is spelt, until the account is deleted", async () => {
    const [owner, victim] = [await newMember(site, "Olivia"), await signIn(site, "Victim")];
    for (const name of ["Olivia", "0Iivi\u0430"]) {
      const impostor = await signIn(site, name);
      const marked = { id: impostor.id, name: `${name} (guest)` };
      expect(impostor.user).toEqual(marked);
      expect(await nameOf(impostor)).toBe(marked.name);
      await impostor.post("/friends", { user: victim.id });
      expect((await relationsOf(victim)).asking).toContainEqual(marked);
    }
    expect((await rename(victim, "OLIVIA.")).name).toBe("OLIVIA. (guest)");
    await owner.post("/account/delete", { password: PASSWORD });
    expect((await rename(victim, "Olivia")).name).toBe("Olivia");
  });

  test("is marked however it is padded with blanks, which cannot push the mark out of sight", async () => {
    await newMember(site, "Emma");
    for (const padding of ["\u{1d159}", "\ufffc", "\u2003".repeat(11) + "\u2800", "\u3164".repeat(11)]) {
      expect((await signIn(site, `Emma${padding}`)).user.name).toBe("Emma (guest)");
    }
  });

  test("is marked on guests who had it first, or took it at the same moment", async () => {
    const [owner, early] = await guests(site, "Priya", "Priya");
    expect(await nameOf(early)).toBe("Priya");
    const registered = owner.post("/account", { username: "Priya", password: PASSWORD });
    const racers = await atOnce(8, () => signIn(site, "Priya"));
    await registered;
    for (const guest of [early, ...racers]) {
      await eventually(async () => expect(await nameOf(guest)).toBe("Priya (guest)"));
    }
    expect(await nameOf(owner)).toBe("Priya");
  });

  test("cannot be imitated by another account, nor by way of the mark", async () => {
    await Promise.all([newMember(site, "Marco"), newMember(site, "Marco (guest)")]);
    const guest = await signIn(site, "Marco");
    expect(guest.user.name).toBe("Marco (guest 2)");
    const copy = { username: "M\u0430rc\u043e", password: PASSWORD };
    expect(await guest.refusal("POST", "/account", copy)).toMatchObject({ status: 409, code: "name_taken" });
  });
});
