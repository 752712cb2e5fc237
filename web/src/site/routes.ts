// Every address of the client: its pattern, its page, and how the rest of the client treats that page.
import type { ComponentType } from "react";
import { matchPattern, pathMaker, type ParamsOf, type PathTo } from "./patterns";

export interface Policy {
  /** When a table calls the player: take them to it, or stay and show an alert. */
  whenCalled: "go" | "alert";
  /** What holds back the reload for a new build: an edited form, a game still being played, or the page itself. */
  updateWaitsFor: "edits" | "game" | "leaving";
  /** When its user is signed out or replaced: open it afresh, with a note or without, or leave it, as it did that. */
  whenUserGoes: "reopen_with_note" | "reopen" | "stay";
  openToBanned: boolean;
  /** It opens before the server has said who this is. Any other page would take a player for a stranger. */
  opensOffline: boolean;
}

const USUAL: Policy = {
  whenCalled: "go",
  updateWaitsFor: "edits",
  whenUserGoes: "reopen_with_note",
  openToBanned: false,
  opensOffline: false,
};

/** A page of the first download. `CurrentPage` imports those, since they import this file. */
const BUNDLED = null;

type LoadPage<Pattern> = () => Promise<ComponentType<ParamsOf<Pattern>>>;

function route<Pattern extends string, Load extends LoadPage<Pattern> | typeof BUNDLED>(
  pattern: Pattern,
  load: Load,
  policy: Partial<Policy> = {},
) {
  return { pattern, load, policy: { ...USUAL, ...policy } };
}

const STUDIO: Partial<Policy> = { whenCalled: "alert", updateWaitsFor: "leaving" };

export const ROUTES = {
  home: route("/", BUNDLED, { whenUserGoes: "reopen", opensOffline: true }),
  code: route("/c/:code", BUNDLED),
  queue: route("/queue/:wish+", BUNDLED, { updateWaitsFor: "leaving" }),
  newRoom: route("/new", async () => (await import("../pages/NewRoomPage")).NewRoomPage),
  game: route("/g/:id", async () => (await import("../pages/GamePage")).GamePage, { updateWaitsFor: "game" }),
  replay: route("/replay/:id", async () => (await import("../pages/ReplayPage")).ReplayPage),
  watch: route("/watch", async () => (await import("../pages/WatchPage")).WatchPage),
  dice: route("/dice", async () => (await import("../pages/DicePage")).DicePage),

  tournaments: route("/tournaments", async () => (await import("../pages/TournamentsPage")).TournamentsPage),
  newTournament: route("/tournaments/new", async () => (await import("../pages/NewTournamentPage")).NewTournamentPage),
  tournament: route("/t/:idOrCode", async () => (await import("../pages/TournamentPage")).TournamentPage),
  projector: route("/t/:id/screen", async () => (await import("../pages/ProjectorPage")).ProjectorPage, {
    whenCalled: "alert",
  }),

  studio: route("/studio", async () => (await import("../pages/StudioPage")).StudioPage, STUDIO),
  board: route("/studio/:id", async () => (await import("../pages/StudioPage")).BoardPage, STUDIO),

  leaderboard: route("/leaderboard", async () => (await import("../pages/LeaderboardPage")).LeaderboardPage),
  profile: route("/u/:id", async () => (await import("../pages/ProfilePage")).ProfilePage),
  friends: route("/friends", async () => (await import("../pages/FriendsPage")).FriendsPage),
  conversation: route("/friends/:id", async () => (await import("../pages/ConversationPage")).ConversationPage),

  account: route("/account", async () => (await import("../pages/AccountPage")).AccountPage),
  // A banned player's family may share the browser.
  signIn: route("/sign-in", async () => (await import("../pages/SignInPage")).SignInPage, {
    whenUserGoes: "stay",
    openToBanned: true,
  }),
  recover: route("/recover", async () => (await import("../pages/RecoverPage")).RecoverPage, { whenUserGoes: "stay" }),
};

type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
export type ParamsFor<Name extends RouteName> = ParamsOf<Routes[Name]["pattern"]>;
export type BundledRoute = { [Name in RouteName]: Routes[Name]["load"] extends null ? Name : never }[RouteName];

type Found = { [Name in RouteName]: { name: Name; params: ParamsFor<Name> } }[RouteName];
export type Match = (Found | { name: null; params: object }) & { policy: Policy };

/** The name is null if no page has this path. */
export function routeAt(path: string): Match {
  for (const [name, { pattern, policy }] of Object.entries(ROUTES)) {
    const params = matchPattern(pattern, path);
    if (params) return { name, params, policy } as Match;
  }
  return { name: null, params: {}, policy: USUAL };
}

export const routePaths = Object.fromEntries(
  Object.entries(ROUTES).map(([name, { pattern }]) => [name, pathMaker(pattern)]),
) as { [Name in RouteName]: PathTo<Routes[Name]["pattern"]> };
