import { call } from "./http";
import type { ReplyTo, Schemas } from "./schema";

export type Rating = Schemas["Rating"];
export type RatingPoint = Schemas["RatingPoint"];
export type Tally = Schemas["Totals"];
export type Profile = Schemas["Profile"];
export type PastGame = Schemas["PastGame"];
export type HistoryPage = ReplyTo<"GET /users/{user}/games">;
export type PublicGame = ReplyTo<"GET /watch">["games"][number];

export const standingsApi = {
  leaderboard: () => call("GET /leaderboard"),
  profile: (user: string) => call("GET /users/{user}", { path: { user } }),
  history: (user: string, before: HistoryPage["next"] = null) =>
    call("GET /users/{user}/games", { path: { user }, query: before === null ? {} : { before } }),
  ratingChanges: (game: string) => call("GET /games/{game}/ratings", { path: { game } }),
  liveGames: () => call("GET /watch"),
};
