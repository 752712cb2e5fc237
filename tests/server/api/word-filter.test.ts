import { beforeAll, expect, test } from "vitest";
import { PASSWORD } from "../support/accounts";
import { admin } from "../support/admin";
import { Client, guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { conversation, relationsOf, say } from "../support/friends";
import { fillRoom } from "../support/games";
import type { Site } from "../support/http";
import { untilEveryNode } from "../support/nodes";
import { historyOf, leaderboard, profileOf, ratingsAfter, watchList } from "../support/profiles";
import { PATIENT, RANKED, resign, startMatch } from "../support/quick-play";
import { eventually } from "../support/waiting";

const site = sharedDeployment(PATIENT);
const stranger = new Client(site);

const editWords = async (...args: string[]) => (await admin<{ words: string[] }>(site, "words", ...args)).words;
const shownName = async (player: Player, node: Site = site) => (await profileOf(player, new Client(node))).user.name;
const isMasked = async (player: Player, node?: Site) => /^Player \w{4}$/.test(await shownName(player, node));
const untilMasked = (player: Player, masked: boolean) =>
  untilEveryNode(site, async (node) => expect(await isMasked(player, node)).toBe(masked));

beforeAll(async () => {
  await editWords("--add", "grumpole", "--add", "*snork*");
  await untilMasked(await signIn(site, "Grumpole"), true);
});

test("the list starts with some words, which the operator can take out and put back", async () => {
  const words = await editWords();
  expect(words.length).toBeGreaterThan(24);
  const word = words.find((word) => /^[a-z]+$/.test(word) && word !== "grumpole")!;
  const guest = await signIn(site, word);
  expect(await isMasked(guest)).toBe(true);

  expect(await editWords("--remove", word)).toEqual(words.filter((other) => other !== word));
  await untilMasked(guest, false);
  expect((await editWords("--add", word, "--add", word)).sort()).toEqual([...words].sort());
  await untilMasked(guest, true);
});

test.for([
  ["Big GRUMPOLE", true],
  ["Grümpolé", true],
  ["Grump0l3", true],
  ["G.r.u.m pole", true],
  ["Grum\u200dpole", true],
  ["Unsnorkable", true],
  ["Grumpoleon", false],
  ["Scunthorpe", false],
] as const)("whether %s is hidden from strangers: %s", async ([name, masked]) => {
  expect(await isMasked(await signIn(site, name))).toBe(masked);
});

test("a name that fails cannot be registered", async () => {
  const guest = await signIn(site, "Guest");
  const refusal = await guest.refusal("POST", "/account", { username: "Grump0le", password: PASSWORD });
  expect(refusal.status).toBeLessThan(500);
  expect(await guest.get("/me")).toMatchObject({ user: guest.user, registered: false });
});

test("a name that fails reaches a stranger by no road", async () => {
  const [rude, child] = await guests(site, "Grumpole", "Child");
  const mask = await shownName(rude);
  expect(rude.id).toContain(mask.slice(-4).toLowerCase());
  const { id, path, ben } = await startMatch([rude, child], RANKED);
  const expectMaskIn = async (look: () => Promise<unknown>) => {
    const seen = await eventually(async () => {
      const seen = JSON.stringify(await look());
      expect(seen, String(look)).toMatch(new RegExp(`${mask}|Grumpole`));
      return seen;
    });
    expect.soft(seen, String(look)).not.toContain("Grumpole");
  };

  await say(rude, path, (await conversation(rude, path)).phrases[0]!);
  await expectMaskIn(() => ben.tab.next({ type: "chat" }));
  await expectMaskIn(() => conversation(child, path));
  await expectMaskIn(() => stranger.snapshot(id));
  await expectMaskIn(() => watchList(site));
  await resign(id, child);
  await ratingsAfter(id, [rude, child]);
  await expectMaskIn(() => stranger.snapshot(id));
  await expectMaskIn(() => leaderboard(site));
  await expectMaskIn(() => historyOf(child));
  await expectMaskIn(() => historyOf(rude, stranger));
  await rude.post(`${path}/rematch`);
  await expectMaskIn(() => child.get(`${path}/rematch`));
  await rude.post("/friends", { user: child.id });
  await expectMaskIn(() => relationsOf(child));
  await expectMaskIn(() => child.get("/account/export"));
  await expectMaskIn(async () => ben.tab.socket.messages);
  await child.post("/blocks", { user: rude.id });
  await expectMaskIn(() => relationsOf(child));
});

test("a name that fails is shown as it is to its owner, to friends and in private rooms", async () => {
  const { id, ann: rude, ben } = await fillRoom(site, { names: ["Grumpole", "Ben"] });
  expect((await ben.snapshot(id)).seats[0]!.name).toBe("Grumpole");
  expect(await rude.get("/me")).toMatchObject({ user: { name: "Grumpole" } });
  await rude.post("/friends", { user: ben.id });
  await ben.post("/friends", { user: rude.id });
  expect((await relationsOf(ben)).friends).toMatchObject([{ user: { name: "Grumpole" } }]);
  expect((await profileOf(rude, ben)).user.name).toBe("Grumpole");
});
