import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { everythingStored } from "../support/archive";
import { Player } from "../support/client";
import { serpentine } from "../support/commands";
import { ownServer } from "../support/deployment";
import { ownFolder } from "../support/folders";
import { BRISK } from "../support/games";
import { historyOf } from "../support/profiles";

const fixture = (name: string) => readFileSync(new URL(`../../stores/authors-0.1.0/${name}`, import.meta.url));

test("an upgrade erases the text of users who were deleted before it, and finds that of the others", async (context) => {
  const dataDir = ownFolder(context);
  writeFileSync(join(dataDir, "serpentine.db"), gunzipSync(fixture("serpentine.db.gz")));
  const stored = JSON.parse(fixture("contents.json").toString());
  const site = await ownServer(context, BRISK, dataDir);
  const [ann, ben] = [stored.ann, stored.ben].map(({ user, token }) => new Player(site, user, token));
  const titles = async () => (await historyOf(ben!)).games.map(({ board }) => board);

  expect(await titles()).toEqual(["Own title", "Priya title", "Priya title", "Priya title", "", "", ""]);
  expect(await everythingStored(site)).not.toContain("Rao");

  await ann!.post("/account/delete");
  expect(await titles()).toEqual(["Own title", "", "", "", "", "", ""]);
  expect(await everythingStored(site)).not.toContain("Priya");
  for (const game of stored.games) {
    const { code, stderr } = await serpentine(["verify", "-"], { input: JSON.stringify(await ben!.record(game)) });
    expect(code, stderr).toBe(0);
  }
});
