import { describe, expect, test, type TestContext } from "vitest";
import { admin, adminText } from "../support/admin";
import { archivedGame } from "../support/archive";
import { guests } from "../support/client";
import { ownServer } from "../support/deployment";
import { BRISK, ENDLESS, playGame, rollInBulk, startGame } from "../support/games";
import { metric } from "../support/http";
import type { DiceStatistics } from "../support/protocol";
import { eventually } from "../support/waiting";

/** Archives a game, applies the change to it, and has its host's games investigated. */
async function investigateAfter(context: TestContext, change?: string) {
  const server = await ownServer(context, BRISK);
  const { id, ann } = await playGame(server);
  await archivedGame(server, id);
  if (change) await server.sql(change);
  await server.sql(`INSERT INTO dice_audits (subject, due_at) VALUES ('${ann.user.id}', 0)`);

  await eventually(async () => expect(await metric(server, "serpentine_dice_investigations_total")).toBe(1));
  return {
    audit: (await ann.get<DiceStatistics>("/me/dice")).audit,
    alerts: await metric(server, "serpentine_dice_alerts_total"),
    logged: server.logs().includes('"level":"error","event":"game_failed_verification"'),
  };
}

describe.concurrent("the dice audit", () => {
  test("raises no alert over an honest game", async (context) => {
    const audit = { investigations: 1, games_verified: 1, games_failed: 0 };
    expect(await investigateAfter(context)).toEqual({ audit, alerts: 0, logged: false });
  });

  test.for([
    ["throw", "UPDATE moves SET event = json_set(event, '$.faces[0]', event ->> '$.faces[0]' % 6 + 1) WHERE turn = 0"],
    ["seed", `UPDATE games SET server_seed = '${"ab".repeat(32)}'`],
    ["move that is now unreadable", "UPDATE moves SET event = 'gone' WHERE turn = 1"],
  ])("alerts the operator to an altered %s", async ([, change], context) => {
    const audit = { investigations: 1, games_verified: 0, games_failed: 1 };
    expect(await investigateAfter(context, change)).toEqual({ audit, alerts: 1, logged: true });
  });

  test("is listed by `admin alerts`, with failures first", async (context) => {
    const server = await ownServer(context, BRISK);
    expect(await admin(server, "alerts")).toEqual({ alerts: [] });
    const [lucky, wronged, unsuspected] = await guests(server, "Lucky", "Wronged %s", "Unsuspected");
    await server.sql(
      "INSERT INTO dice_audits (subject, investigations, games_verified, games_failed) " +
        `VALUES ('${lucky.id}', 3, 9, 0), ('${wronged.id}', 1, 4, 2), ('${unsuspected.id}', 0, 0, 0)`,
    );
    const alerts = [
      { subject: wronged.id, name: "Wronged %s", investigations: 1, games_verified: 4, games_failed: 2 },
      { subject: lucky.id, name: "Lucky", investigations: 3, games_verified: 9, games_failed: 0 },
    ];
    expect(await admin(server, "alerts")).toEqual({ alerts });
    expect(await adminText(server, "alerts")).toMatch(/Wronged %s[^]*Lucky/);
  });

  test("alerts the operator to face counts that no fair die gives", async (context) => {
    const server = await ownServer(context, BRISK);
    await archivedGame(server, (await playGame(server)).id);
    await server.sql(
      "UPDATE dice_counts SET throws = CASE face WHEN 6 THEN 2000 ELSE 1000 END WHERE subject = 'server'",
    );
    await eventually(async () => expect(await metric(server, "serpentine_dice_alerts_total")).toBe(1));
    await eventually(() => expect(server.logs()).toContain("dice_are_not_fair"));
  });

  test("holds that alert back while the throws still in play could explain the counts", async (context) => {
    const server = await ownServer(context, BRISK);
    const { id, ann } = await playGame(server);
    await archivedGame(server, id);
    const live = await startGame(server, { ...ENDLESS, names: ["Ann"], extraSeats: 1 });
    await rollInBulk(live.ann.tab, 100);
    await server.sql("UPDATE dice_counts SET throws = CASE face WHEN 6 THEN 600 ELSE 100 END WHERE subject = 'server'");

    // The counts are tested after the investigations, so the second of these shows that they have been.
    for (const investigations of [1, 2]) {
      await server.sql(
        `INSERT INTO dice_audits (subject, due_at) VALUES ('${ann.user.id}', 0) ON CONFLICT DO UPDATE SET due_at = 0`,
      );
      await eventually(async () =>
        expect(await metric(server, "serpentine_dice_investigations_total")).toBe(investigations),
      );
    }
    expect(await metric(server, "serpentine_dice_alerts_total")).toBe(0);

    await live.ann.post(`/games/${live.id}/resign`);
    await eventually(async () => expect(await metric(server, "serpentine_dice_alerts_total")).toBe(1));
  });
});
