import { expect } from "vitest";
import { newMember, PASSWORD, register } from "../../server/support/accounts";
import { signIn, type Player } from "../../server/support/client";
import { befriend, say } from "../../server/support/friends";
import { play } from "../../server/support/games";
import type { Site } from "../../server/support/http";
import type { ReplyTo } from "../../server/support/protocol";
import { RANKED, startMatch } from "../../server/support/quick-play";
import { eventually } from "../../server/support/waiting";
import { everyone, playRanked } from "./cast";
import type { Scene } from "./scene";

/** Asha, with a friend online, one offline, one at a table, and a request to answer. */
async function circleOfFriends(site: Site): Promise<[Player, Player]> {
  const [asha, ben, carmen, dev, max] = await everyone(site);
  await Promise.all([ben, carmen, max].map((friend) => befriend(asha, friend)));
  await dev.post("/friends", { user: asha.id });
  await ben.openLobby();
  await startMatch([max, await signIn(site, "Noor")]);
  return [asha, ben];
}

/** Asha, once her ranked games have reached the archive. */
async function ratedPlayer(site: Site): Promise<Player> {
  const people = await everyone(site);
  await playRanked(...people);
  const profile = () => people[0].get<ReplyTo<"GET /users/{user}">>(`/users/${people[0].id}`);
  await eventually(async () => expect((await profile()).rating?.games).toBe(people.length - 1));
  return people[0];
}

export const peopleScenes: Scene[] = [
  {
    name: "register",
    route: "account",
    setUp: async ({ site, visit }) => visit("/account", "[name=new_password]", await signIn(site, "Asha")),
  },
  {
    name: "recovery-code",
    route: "account",
    async setUp({ page, visit, see }) {
      await visit("/account", "[name=username]");
      await page.fill("[name=username]", "Asha");
      await page.fill("[name=new_password]", PASSWORD);
      await page.keyboard.press("Enter");
      await see(".recovery");
    },
  },
  {
    name: "account",
    route: "account",
    async setUp({ site, page, visit }) {
      await visit("/account", "main summary", await newMember(site, "Asha"));
      await page.locator("main summary").last().click();
    },
  },
  {
    name: "sign-in-guest-offer",
    route: "signIn",
    async setUp({ site, page, visit, see }) {
      await newMember(site, "Asha");
      await visit("/sign-in", "[name=username]", await signIn(site, "Lucky Otter"));
      await page.fill("[name=username]", "Asha");
      await page.fill("[name=password]", PASSWORD);
      await page.keyboard.press("Enter");
      await see(".card h2");
    },
  },
  {
    name: "sign-in-refused",
    route: "signIn",
    async setUp({ site, page, visit, see }) {
      await visit("/sign-in", "[name=username]", await signIn(site, "Asha"));
      await page.fill("[name=username]", "Nobody");
      await page.fill("[name=password]", PASSWORD);
      await page.keyboard.press("Enter");
      await see(".error");
    },
  },
  { name: "recover", route: "recover", setUp: ({ visit }) => visit("/recover", "[name=code]") },
  { name: "friends-empty", route: "friends", setUp: ({ visit }) => visit("/friends", "[name=friend]") },
  {
    name: "friends",
    route: "friends",
    setUp: async ({ site, visit }) => visit("/friends", ".status-playing", (await circleOfFriends(site))[0]),
  },
  {
    name: "invitation-alert",
    route: "friends",
    async setUp({ site, visit, see }) {
      const [asha, ben] = await circleOfFriends(site);
      await visit("/friends", ".status-online", asha);
      const { id } = await ben.post("/games", {});
      await ben.post(`/games/${id}/invite`, { user: asha.id });
      await see(".alert");
    },
  },
  {
    name: "queue-party",
    route: "queue",
    async setUp({ site, visit, see }) {
      const [asha, ben, carmen] = await everyone(site);
      await Promise.all([befriend(asha, ben), befriend(asha, carmen), befriend(ben, carmen)]);
      await ben.post("/queue", { seats: 4, with: [asha.id, carmen.id] });
      await visit(`/queue/classic/4/${ben.id}/${carmen.id}`, ".queue-party", asha);
      await ben.call("DELETE", "/queue");
      await see(".queue-party strong");
    },
  },
  {
    name: "report-dialog",
    route: "friends",
    async setUp({ site, page, visit, see }) {
      await visit("/friends", ".status-online", (await circleOfFriends(site))[0]);
      await page.locator(".row-actions .icon-button").first().click();
      await page.locator("dialog [aria-expanded]").click();
      await see("dialog select");
    },
  },
  {
    name: "chat",
    route: "conversation",
    async setUp({ site, page, visit }) {
      const [asha, ben] = await circleOfFriends(site);
      await say(ben, `/friends/${asha.id}`, "Hello!");
      await say(asha, `/friends/${ben.id}`, "I drew a board with eleven snakes on it. Do you dare?");
      await say(ben, `/friends/${asha.id}`, "🐍");
      await visit(`/friends/${ben.id}`, ".message", asha);
      await page.click(".chip-toggle");
    },
  },
  {
    name: "profile",
    route: "profile",
    async setUp({ site, visit }) {
      const asha = await register(await ratedPlayer(site));
      await visit(`/u/${asha.id}`, "main a[href^='/replay/']", asha);
    },
  },
  {
    name: "profile-of-a-newcomer",
    route: "profile",
    async setUp({ site, visit }) {
      const [asha, , , , max] = await everyone(site);
      await visit(`/u/${max.id}`, ".person-actions", asha);
    },
  },
  { name: "leaderboard-empty", route: "leaderboard", setUp: ({ visit }) => visit("/leaderboard", "main .card") },
  {
    name: "leaderboard",
    route: "leaderboard",
    setUp: async ({ site, visit }) => visit("/leaderboard", ".leaderboard", await ratedPlayer(site)),
  },
  { name: "watch-empty", route: "watch", setUp: ({ visit }) => visit("/watch", ".empty-state") },
  {
    name: "watch",
    route: "watch",
    async setUp({ site, visit }) {
      const [asha, ben, ...others] = await everyone(site);
      await play(await startMatch([asha, ben], RANKED), 8);
      await play(await startMatch(others), 12);
      await visit("/watch", ".live-games li");
    },
  },
  { name: "dice-empty", route: "dice", setUp: ({ visit }) => visit("/dice", "main .card") },
  {
    name: "dice",
    route: "dice",
    setUp: async ({ site, visit }) => visit("/dice", ".chart", await ratedPlayer(site)),
  },
];
