import { expect, test } from "vitest";
import { archivedGame } from "../support/archive";
import { guests, signIn, type Player } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK } from "../support/games";
import { profileOf, ratingChanges, ratingsAfter } from "../support/profiles";
import { enqueue, match, queueOf, RANKED, resign, type Wish } from "../support/quick-play";
import { atOnce, eventually } from "../support/waiting";

const site = sharedDeployment([...BRISK, "--bots-after-ms", "300", "--start-after-ms", "1500"]);

async function waitForBots(player: Player, wish: Wish): Promise<void> {
  const { ticket } = await enqueue(player, wish);
  await eventually(async () => expect((await queueOf(player)).time).toBeGreaterThanOrEqual(ticket!.bots_at));
}

test("one who waits alone can have an unrated game with bots", async () => {
  const ann = await signIn(site, "Ann");
  await waitForBots(ann, { mode: "ranked", seats: 3 });
  expect(await ann.refusal("POST", "/queue/bots", { level: "divine" })).toMatchObject({ status: 400 });
  const { id, seats, ...game } = await ann.post("/queue/bots", { level: "hard" });
  expect(game).toMatchObject({ rated: false, rules: { power_ups: true } });
  expect(seats.map(({ bot, user }) => bot ?? user!.name).sort()).toEqual(["Ann", "hard", "hard"]);
  expect(await queueOf(ann)).toMatchObject({ ticket: null, game: id });

  const tab = await ann.watch(id);
  await tab.until(({ status }) => status === "playing");
  await resign(id, ann);
  await archivedGame(site, id);
  expect(await ratingChanges(site, id)).toEqual([]);
  expect((await profileOf(ann)).rating).toBeNull();
});

test("two tabs that take up the offer at once get one game, with medium bots", async () => {
  const ann = await signIn(site, "Ann");
  await waitForBots(ann, {});
  await atOnce(2, () => ann.call("POST", "/queue/bots"));
  const games = await ann.unfinishedGames();
  expect(games).toHaveLength(1);
  expect((await ann.snapshot(games[0]!)).seats.flatMap(({ bot }) => bot ?? [])).toEqual(["medium"]);
});

test("a match starts at its time without the seed of someone who never came", async () => {
  const [ann, ben] = await guests(site, "Ann", "Ben");
  const id = await match([ann, ben]);
  const tab = await ann.watch(id);
  const { starts_at } = tab.table;
  const { seats } = await tab.until(({ status }) => status === "playing");
  // On a slow machine the game may have begun before the tab opened.
  for (const { at } of tab.events.filter(({ type }) => type === "started"))
    expect(at).toBeGreaterThanOrEqual(starts_at!);
  expect(seats.find(({ user }) => user!.id === ben.id)).toMatchObject({
    present: false,
    forfeits_at: expect.any(Number),
  });
});

test("a ranked player who never came gains nothing by finishing first", async () => {
  const [second, absentee, quitter] = await guests(site, "Second", "Absentee", "Quitter");
  const id = await match([second, absentee, quitter], RANKED);
  const tabs = await Promise.all([second, quitter].map((person) => person.watch(id)));
  await tabs[0]!.until(({ status }) => status === "playing");
  await resign(id, quitter, second);
  expect((await second.snapshot(id)).seats.find(({ rank }) => rank === 1)!.user).toEqual(absentee.user);
  expect(await ratingsAfter(id, [absentee, second, quitter])).toEqual([1500, 1516, 1484]);
});

test("a match outlives a crash, starts unasked, and still keeps its players out of the queue", async () => {
  const [ann, ben, cy, dee] = await guests(site, "Ann", "Ben", "Cy", "Dee");
  const id = await match([ann, ben]);
  await site.restart("SIGKILL");
  expect(await ann.refusal("POST", "/queue")).toMatchObject({ status: 409, code: "already_playing" });
  expect(await queueOf(ben)).toMatchObject({ ticket: null, game: id });
  await eventually(async () => expect((await ann.snapshot(id)).status).toBe("playing"));
  await match([cy, dee]);
  expect(await ann.unfinishedGames()).toEqual([id]);
});
