import { call, gamePath } from "./http";
import type { BotLevel, FaceCounts, User } from "./types";

export interface Rating {
  rating: number;
  games: number;
  provisional: boolean;
}

export interface RatingPoint {
  at: number;
  rating: number;
  game: string;
}

export interface RatingChange {
  user_id: string;
  before: number;
  after: number;
}

export interface Tally {
  games: number;
  wins: number;
  expected_wins: number;
  ladders: number;
  snakes: number;
}

export interface Profile {
  user: User;
  registered: boolean;
  since: number;
  rating: Rating | null;
  rating_history: RatingPoint[];
  classic: Tally;
  power_ups: Tally;
  dice: FaceCounts[];
}

export interface PastGame {
  id: string;
  ended_at: number;
  board: string;
  public: boolean;
  rated: boolean;
  power_ups: boolean;
  rank: number | null;
  rating_change: number | null;
  seats: { name: string; user_id: string | null; bot: BotLevel | null; rank: number | null }[];
}

export interface HistoryPage {
  games: PastGame[];
  next: string | number | null;
}

export interface PublicGame {
  id: string;
  rated: boolean;
  power_ups: boolean;
  turn: number;
  size: number;
  seats: { name: string; position: number }[];
}

const userPath = (id: string) => `/users/${encodeURIComponent(id)}`;

export const standingsApi = {
  leaderboard: () => call<{ players: ({ rank: number; user: User } & Rating)[] }>("GET", "/leaderboard"),
  profile: (id: string) => call<Profile>("GET", userPath(id)),
  history(id: string, before: HistoryPage["next"] = null) {
    const query = before === null ? "" : `?before=${encodeURIComponent(before)}`;
    return call<HistoryPage>("GET", `${userPath(id)}/games${query}`);
  },
  ratingChanges: (game: string) => call<{ changes: RatingChange[] }>("GET", `${gamePath(game)}/ratings`),
  liveGames: () => call<{ games: PublicGame[]; total: number }>("GET", "/watch"),
};
