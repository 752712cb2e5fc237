import type { PastGame, Profile, Rating, Tally } from "../api/standings";
import { counted, date, isolate, listed } from "./format";

function kindOf(game: PastGame): string {
  if (game.rated) return "Ranked";
  return game.public ? "Quick play" : "Private";
}

export const profileText = {
  since: ({ registered, since }: Profile) => `${registered ? "Playing" : "A guest"} here since ${date(since)}`,
  keepHistory: "Create an account to keep all this on every device",
  introduce: "Continue, to add them as a friend",

  rating: "Rating",
  unrated: "No rating yet. It comes with the first ranked game.",
  ratedOver: ({ games, provisional }: Rating) =>
    `From ${counted(games, "ranked game")}.${provisional ? " It is provisional, so it still moves quickly." : ""}`,
  chart(ratings: number[]): string {
    const [first, last] = [ratings[0]!, ratings.at(-1)!].map(Math.round);
    const best = Math.round(Math.max(...ratings));
    return `The rating over ${counted(ratings.length, "game")}: from ${first} to ${last}, and ${best} at best`;
  },
  chartSince: (day: string) => `After each ranked game since ${day}`,

  statistics: "Statistics",
  classic: "Classic",
  powerUps: "Power-ups",
  figures: {
    games: "Games",
    wins: "Wins",
    expected_wins: "Wins to expect",
    ladders: "Ladders climbed",
    snakes: "Snakes slid down",
  } satisfies Record<keyof Tally, string>,
  expectedHint: "Wins to expect is an even share: half a win at a table of two, and a quarter at a table of four.",
  dice: "Dice",

  history: "Past games",
  noGames: "None yet.",
  older: "Show older games",
  historyHint: "Only public games are listed. Open one to watch its replay.",
  ownHistoryHint: "Open one to watch its replay. Only you see your private games here.",
  players: (game: PastGame) => listed(game.seats.map((seat) => isolate(seat.name))),
  summary: (game: PastGame) =>
    [kindOf(game), date(game.ended_at), game.board && isolate(game.board)].filter(Boolean).join(" · "),
};
