import { expect, test } from "vitest";
import { RELEASE_BINARY } from "../../support/server";
import { outputOf } from "../support/commands";

// The release build, since so many games would take minutes under the sanitizers.
test.each([
  ["hard", "easy", 0.85],
  ["hard", "medium", 0.58],
  ["medium", "easy", 0.75],
])("%s beats %s in at least %f of 40,000 games, with seats alternated", async (better, worse, share) => {
  const options = ["--bots", `${better},${worse}`, "--alternate", "--games", "40000", "--json"];
  const { table } = JSON.parse(await outputOf(RELEASE_BINARY, ["simulate", "power", "--rules", "power", ...options]));
  expect(table.win_probability[0]).toBeGreaterThanOrEqual(share);
});
