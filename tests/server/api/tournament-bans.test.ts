import { describe, expect, test } from "vitest";
import { newMember } from "../support/accounts";
import { admin } from "../support/admin";
import { Client, guests } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { PATIENT, resign } from "../support/quick-play";
import { namesIn, openCup, startCup, type Cup } from "../support/tournaments";
import { eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);

/** Each node learns of a ban by itself. */
async function untilListed(cup: Cup, names: string[]): Promise<void> {
  for (const node of site.nodes) {
    await eventually(async () => {
      const { standings, entrants } = await cup.read(new Client(node));
      expect([namesIn(standings!).sort(), entrants]).toEqual([names, names.length]);
    });
  }
}

describe.concurrent("a banned entrant", () => {
  test("leaves an open tournament, and can enter again once the ban is lifted", async () => {
    const cup = await openCup(site, 3);
    const banned = cup.people[0]!;
    await admin(site, "ban", banned.id);
    await untilListed(cup, ["P1", "P2"]);
    await admin(site, "unban", banned.id);
    await eventually(async () => {
      await cup.command("join", undefined, banned);
      for (const node of site.nodes) expect(await cup.read(new Client(node))).toMatchObject({ entrants: 3 });
    });
  });

  test("forfeits the game in play, and is not named or paired again", async () => {
    const cup = await startCup(site, 3, { format: "swiss", rounds: 2, table_size: 3 });
    const [game] = await cup.sitDown(1);
    await admin(site, "ban", cup.people[0]!.id);
    await game!.ben.tab.next({ type: "departed", reason: "removed" });
    await untilListed(cup, ["P1", "P2"]);
    await resign(game!.id, cup.people[2]!);
    expect(namesIn((await cup.round(2)).tables[0]!.seats).sort()).toEqual(["P1", "P2"]);
    expect(namesIn((await cup.round(1)).tables[0]!.seats).sort()).toEqual(["P1", "P2", "Removed player"]);
  });

  test("is off the podium and the results of a finished tournament for as long as the ban lasts", async () => {
    const cup = await startCup(site, 4, { table_size: 4 });
    await cup.decideRound(1);
    expect(namesIn((await cup.until({ status: "finished" })).podium)).toEqual(["P0", "P1", "P2"]);
    await admin(site, "ban", cup.people[0]!.id);
    await untilListed(cup, ["P1", "P2", "P3"]);
    const { podium } = await cup.read();
    expect(podium.map(({ rank, user }) => `${rank} ${user.name}`)).toEqual(["1 P1", "2 P2", "3 P3"]);
    expect(await cup.organiser.get(`${cup.path}/standings`)).toMatchObject({ total: 3 });
    const { text } = await cup.organiser.call("GET", `${cup.path}/results.csv`);
    expect(text.match(/P\d/g)).toEqual(["P1", "P2", "P3"]);

    await admin(site, "unban", cup.people[0]!.id);
    await untilListed(cup, ["P0", "P1", "P2", "P3"]);
  });
});

test("an account's ban also takes off the podium a guest who was brought into it, and outlasts a restart", async () => {
  const [account, guest, other] = [await newMember(site, "Twice"), ...(await guests(site, "Rude", "Other"))];
  const cup = await startCup(site, [guest, account, other], { table_size: 3 });
  await cup.decideRound(1);
  await cup.until({ status: "finished" });
  await eventually(() => account.post("/account/merge", { user: guest.id, token: guest.token }));
  await expect(admin(site, "ban", guest.id)).rejects.toThrow(account.id);

  await admin(site, "ban", account.id);
  await untilListed(cup, ["Other"]);
  await site.sql("UPDATE users SET changed_at = NULL RETURNING 1");
  await site.restart("SIGTERM");
  await untilListed(cup, ["Other"]);
  await admin(site, "unban", account.id);
  await untilListed(cup, ["Other", "Rude", "Twice"]);
});

test("bans made while the server was down, however long ago, count at the start and in the public list", async () => {
  const [cup, hosted] = [await openCup(site, 3, { table_size: 4 }), await openCup(site, 0, { public: true })];
  const listed = async () => JSON.stringify(await new Client(site).get("/tournaments"));
  expect(await listed()).toContain(hosted.id);
  // With no changed_at, a running node does not hear of them.
  await site.sql(
    `UPDATE users SET banned_at = 1 WHERE id IN ('${cup.people[0]!.id}', '${hosted.organiser.id}') RETURNING 1`,
  );
  await site.restart("SIGTERM");
  await cup.command("start");
  expect(namesIn((await cup.round(1)).tables[0]!.seats).sort()).toEqual(["P1", "P2"]);
  expect(await listed()).not.toContain(hosted.id);
});
