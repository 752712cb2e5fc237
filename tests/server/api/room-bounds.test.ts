import { expect, test } from "vitest";
import { signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK } from "../support/games";

const site = sharedDeployment(BRISK);

const chainOf = (length: number) => ({
  size: 500,
  snakes: Array.from({ length }, (_, link) => [300 - link, 299 - link]),
});

test("a move may chain 100 jumps and no more", async () => {
  const ann = await signIn(site, "Ann");
  const rules = { dice: { count: 6, faces: 100 }, finish: "pass" };
  await ann.post("/games", { board: chainOf(100), rules });
  const refusal = await ann.refusal("POST", "/games", { board: chainOf(101), rules });
  expect(refusal.message).toContain("snake 300->299 begins a chain of more than 100 jumps");
  await ann.post("/games", { board: chainOf(101), rules: { ...rules, chain_jumps: false } });
});

test("rooms asked for all at once cannot pass a user's limit", async () => {
  const oneNode = site.url();
  const ann = await signIn({ url: () => oneNode }, "Ann");
  await Promise.all(Array.from({ length: 45 }, () => ann.call("POST", "/games")));
  const { length } = await ann.unfinishedGames();
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(30);
});
