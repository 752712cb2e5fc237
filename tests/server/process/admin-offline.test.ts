import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectSignedOut } from "../support/accounts";
import { admin, adminText, reportsOn, runAdmin } from "../support/admin";
import { guests, signIn } from "../support/client";
import { ownServer } from "../support/deployment";
import { stopChecked } from "../support/exits";
import { ownFolder } from "../support/folders";
import { BRISK } from "../support/games";

describe.concurrent("serpentine admin", () => {
  test("works on the folder of a server that has stopped", async (context) => {
    const server = await ownServer(context, BRISK);
    const cheat = await signIn(server, "Cheat");
    await stopChecked(server.process());
    await admin(server, "ban", cheat.id);
    await server.restart("SIGTERM");
    await expectSignedOut(cheat, { status: 403, code: "banned" });
  });

  test("refuses a folder that holds no installation, and leaves it empty", async (context) => {
    const folder = ownFolder(context);
    const outcome = await runAdmin({ databaseArgs: () => ["--data", folder] }, "reports");
    expect(outcome).toMatchObject({ code: 2, stderr: expect.stringContaining(folder) });
    expect(readdirSync(folder)).toEqual([]);
  });

  test("sends the terminal no control character, even one that has got into the database", async (context) => {
    const server = await ownServer(context, BRISK);
    const [ann, ben] = await guests(server, "Ann", "Ben");
    await ann.post("/reports", { user: ben.id, reason: "Rude" });
    await server.sql(`UPDATE users SET name = 'Ann' || char(27, 155, 8238) || '[2J' WHERE id = '${ann.id}'`);
    expect((await reportsOn(server, ben))[0]!.reporter.name).toContain("\u001b");
    expect(await adminText(server, "reports")).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  });
});
