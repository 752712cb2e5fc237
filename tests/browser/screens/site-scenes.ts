import { signIn } from "../../server/support/client";
import { fillRoom } from "../../server/support/games";
import { match } from "../../server/support/quick-play";
import { everyone, gameUnderWay, NAMES } from "./cast";
import type { Scene } from "./scene";

function dialog(name: string, opener: string): Scene {
  return {
    name,
    route: "home",
    async setUp({ page, visit, see }) {
      await visit("/", opener);
      await page.locator(opener).click();
      await see("dialog");
    },
  };
}

export const siteScenes: Scene[] = [
  { name: "home", route: "home", setUp: ({ visit }) => visit("/", "main h1:not(.loading *)") },
  {
    name: "home-returning",
    route: "home",
    async setUp({ site, visit }) {
      const { ann, id } = await gameUnderWay(site, {}, 0);
      await visit("/", `main a[href="/g/${id}"]`, ann);
    },
  },
  dialog("settings", ".masthead > .icon-button"),
  dialog("local-game", ".way-here"),
  dialog("practice", ".way-practice"),
  {
    name: "home-offline",
    route: "home",
    async setUp({ page, visit }) {
      await page.route("**/api/**", (route) => route.abort());
      await visit("/", ".offline-note");
    },
  },
  { name: "new-room", route: "newRoom", setUp: ({ visit }) => visit("/new", ".board-choice .board") },
  {
    name: "waiting-room",
    route: "game",
    async setUp({ site, visit }) {
      const { id, ann } = await fillRoom(site, { names: NAMES, bots: 1 });
      await visit(`/g/${id}`, ".qr-code path[d]", ann);
    },
  },
  {
    name: "invited",
    route: "game",
    async setUp({ site, visit }) {
      await visit(`/g/${(await fillRoom(site)).id}`, ".seats");
    },
  },
  {
    name: "queue",
    route: "queue",
    serverArgs: ["--bots-after-ms", "0"],
    setUp: async ({ site, visit }) => visit("/queue/ranked/2", ".queue-offer button", await signIn(site, "Asha")),
  },
  {
    name: "match-starting",
    route: "game",
    async setUp({ site, visit }) {
      const [asha, ben] = await everyone(site);
      await visit(`/g/${await match([asha, ben])}`, ".seats", asha);
    },
  },
  { name: "wrong-code", route: "code", setUp: ({ visit }) => visit("/c/ZZZZZZ", ".notice h1") },
  { name: "not-found", route: null, setUp: ({ visit }) => visit("/nowhere", ".notice h1") },
  {
    name: "loading",
    route: "leaderboard",
    async setUp({ page, visit }) {
      await page.route("**/api/v1/leaderboard", () => undefined);
      await Promise.all([page.waitForRequest("**/api/v1/leaderboard"), visit("/leaderboard", "main [role=status]")]);
    },
  },
  {
    name: "server-error",
    route: "leaderboard",
    async setUp({ page, visit }) {
      const error = { code: "internal", message: "Something went wrong on the server." };
      await page.route("**/api/v1/leaderboard", (route) => route.fulfill({ status: 500, json: { error } }));
      await visit("/leaderboard", "main .notice button");
    },
  },
  {
    name: "offline",
    route: "watch",
    async setUp({ page, visit, go, see }) {
      await visit("/", "main h1:not(.loading *)");
      await page.context().setOffline(true);
      await go("/watch");
      await see("main .notice button");
    },
  },
];
