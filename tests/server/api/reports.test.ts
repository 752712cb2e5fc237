import { describe, expect, test } from "vitest";
import { admin, adminText, reportsOn } from "../support/admin";
import { everythingStored } from "../support/archive";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { befriend, say, textsRead, twoFriends } from "../support/friends";
import { BRISK, fillRoom } from "../support/games";
import type { ReplyTo } from "../support/protocol";
import { eventually, range } from "../support/waiting";

const site = sharedDeployment(BRISK);
const DAY_MS = 86_400_000;

/** As from a profile, which names no game. */
async function report(reporter: Player, subject: Player) {
  await reporter.post("/reports", { user: subject.id, reason: "Rude" });
  return (await reportsOn(site, subject))[0]!;
}

const evidence = async (reporter: Player, subject: Player) =>
  (await report(reporter, subject)).messages.map(({ text }) => text);

describe.concurrent("a report", () => {
  test("from a profile carries what the reporter was sent in any room or as a friend, and nothing else", async () => {
    const [ann, ben, cy] = await guests(site, "Ann", "Ben", "Cy");
    await Promise.all([befriend(ann, ben), befriend(ben, cy)]);
    const shared = await fillRoom(site, { people: [ben, ann, cy] });
    await say(ben, shared.path, "In our room");
    await say(cy, shared.path, "From somebody else");
    await say(ben, `/friends/${ann.id}`, "To Ann");
    await say(ben, `/friends/${cy.id}`, "To Cy");
    await say(ben, (await fillRoom(site, { people: [ben, cy] })).path, "In another room");
    await ann.post("/blocks", { user: ben.id });
    await say(ben, shared.path, "After the block");
    await ann.post(`${shared.path}/leave`);
    await say(ben, shared.path, "After she left");

    expect((await report(ann, ben)).messages).toMatchObject([
      { text: "In our room", game: shared.id },
      { text: "To Ann", game: null },
      { text: "After the block", game: shared.id },
    ]);
  });

  test("carries what a latecomer read of the earlier chat", async () => {
    const { path, ann } = await fillRoom(site, { names: ["Ann"] });
    await say(ann, path, "Before you came");
    const latecomer = await signIn(site, "Latecomer");
    await latecomer.post(`${path}/join`);
    expect(await textsRead(latecomer, path)).toEqual(["Before you came"]);
    expect(await evidence(latecomer, ann)).toEqual(["Before you came"]);
  });

  test("carries a message that a flood has pushed out of the chat, and so does its author's export", async () => {
    const { path, ann, ben } = await fillRoom(site);
    await say(ben, path, "Something nasty");
    await Promise.all(range(55).map((number) => say(ben, path, `Flood ${number}`)));
    expect(await textsRead(ann, path)).not.toContain("Something nasty");
    const texts = await evidence(ann, ben);
    expect([texts[0], texts.length]).toEqual(["Something nasty", 56]);
    const { messages } = await ben.get<ReplyTo<"GET /account/export">>("/account/export");
    expect(messages.map(({ text }) => text).sort()).toEqual(texts.sort());
  });

  test("of more than 1,000 messages carries the earliest and the latest, and counts the rest", async () => {
    const [ann, ben] = await guests(site, "Ann", "Ben");
    const now = Date.now();
    await site.sql(
      "INSERT INTO received_messages (reader_id, author_id, message_id, text, sent_at, received_at) " +
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1007) " +
        `SELECT '${ann.id}', '${ben.id}', 'm' || n, 'Flood ' || n, ${now} + n, ${now} FROM numbers RETURNING 1`,
    );
    const { messages, messages_left_out } = await report(ann, ben);
    const expected = [...range(500, 1), ...range(500, 508)].map((number) => `Flood ${number}`);
    expect([messages.map(({ text }) => text), messages_left_out]).toEqual([expected, 7]);
    expect(await adminText(site, "reports")).toContain("with 7 more between them");
  });

  test("outlives the accounts of both people, with its evidence", async () => {
    const [ann, ben] = await twoFriends(site, ["Ann", "Runaway"]);
    await say(ben, `/friends/${ann.id}`, "Something nasty");
    const made = await report(ann, ben);
    expect(made).toMatchObject({ user: ben.user, user_deleted: false, messages: [{ text: "Something nasty" }] });
    await ben.post("/account/delete");
    expect(await reportsOn(site, ben)).toEqual([{ ...made, user_deleted: true }]);
    await ann.post("/account/delete");
    const reporter = { id: ann.id, name: "Deleted player" };
    expect(await reportsOn(site, ben)).toEqual([{ ...made, user_deleted: true, reporter }]);
    expect(await adminText(site, "reports")).toContain(`(${ben.id}), who has since deleted their account`);
  });
});

test("a crash loses no evidence, and messages and reports are erased when their time is over", async () => {
  const [ann, ben] = await twoFriends(site);
  const ago = (days: number) => Date.now() - days * DAY_MS;
  for (const days of [8, 6]) {
    const { id } = await say(ben, `/friends/${ann.id}`, `Sent ${days} days ago`);
    await site.sql(`UPDATE received_messages SET received_at = ${ago(days)} WHERE message_id = '${id}' RETURNING 1`);
  }
  const reportOnSomeone = async (name: string) => report(ann, await signIn(site, name));
  for (const days of [91, 89]) {
    const { id } = await reportOnSomeone(`Closed ${days}`);
    await admin(site, "dismiss", id);
    await site.sql(`UPDATE reports SET closed_at = ${ago(days)} WHERE id = '${id}' RETURNING 1`);
  }
  for (const days of [366, 364]) {
    const { user } = await reportOnSomeone(`Deleted ${days}`);
    await site.sql(`UPDATE users SET deleted_at = ${ago(days)} WHERE id = '${user.id}' RETURNING 1`);
  }

  await site.restart("SIGKILL");
  await eventually(async () => {
    const rows = await site.sql(`SELECT subject_name FROM reports WHERE reporter_id = '${ann.id}' ORDER BY 1`);
    expect(rows.map(({ subject_name }) => subject_name)).toEqual(["Closed 89", "Deleted 364"]);
  });
  expect(await evidence(ann, ben)).toEqual(["Sent 6 days ago"]);
  expect(await everythingStored(site)).not.toContain("Sent 8 days ago");
});
