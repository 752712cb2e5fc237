import type { PastGame, Profile, Rating } from "../api/standings";
import { messages } from "../i18n/messages";
import type en from "../locales/en/profile.json";
import { boardName } from "./boards";
import { date, isolate, listed } from "./format";

const t = messages<typeof en>("profile");

function kindOf(game: PastGame): string {
  if (game.rated) return t("kind.ranked");
  return t(game.public ? "kind.public" : "kind.private");
}

export const profileText = {
  since: ({ registered, since }: Profile) => t(registered ? "memberSince" : "guestSince", { date: date(since) }),
  keepHistory: t("keepHistory"),
  introduce: t("introduce"),

  rating: t("rating"),
  unrated: t("unrated"),
  unratedHint: t("unratedHint"),
  ratedOver: ({ games, provisional }: Rating) => t("ratedOver", { games, provisional }),
  chart(ratings: number[]): string {
    const whole = ratings.map(Math.round);
    return t("chart", { games: whole.length, first: whole[0]!, last: whole.at(-1)!, best: Math.max(...whole) });
  },
  chartSince: (day: string) => t("chartSince", { day }),

  statistics: t("statistics"),
  classic: t("classic"),
  powerUps: t("powerUps"),
  figures: {
    games: t("figures.games"),
    wins: t("figures.wins"),
    expected_wins: t("figures.expected_wins"),
    ladders: t("figures.ladders"),
    snakes: t("figures.snakes"),
  },
  expectedHint: t("expectedHint"),
  dice: t("dice"),

  history: t("history"),
  noGames: t("noGames"),
  older: t("older"),
  historyHint: t("historyHint"),
  ownHistoryHint: t("ownHistoryHint"),
  place: (rank: number) => t("place", { rank }),
  players: (game: PastGame) => listed(game.seats.map((seat) => isolate(seat.name))),
  summary: (game: PastGame) =>
    [kindOf(game), date(game.ended_at), game.board && isolate(boardName(game.board))].filter(Boolean).join(" · "),
};
