import type { PastGame, Profile, Rating } from "../api/standings";
import { messages } from "../i18n/messages";
import { boardName } from "./boards";
import { date, isolate, listed } from "./format";

const t = messages("profile");

function kindOf(game: PastGame): string {
  if (game.rated) return t("kind.ranked");
  return t(game.public ? "kind.public" : "kind.private");
}

export const profileText = {
  ...t.plain(),
  since: ({ registered, since }: Profile) => t(registered ? "memberSince" : "guestSince", { date: date(since) }),

  ratedOver: ({ games, provisional }: Rating) => t("ratedOver", { games, provisional }),
  chart(ratings: number[]): string {
    const whole = ratings.map(Math.round);
    return t("chart", { games: whole.length, first: whole[0]!, last: whole.at(-1)!, best: Math.max(...whole) });
  },
  chartSince: (day: string) => t("chartSince", { day }),

  figures: t.plain("figures"),

  place: (rank: number) => t("place", { rank }),
  players: (game: PastGame) => listed(game.seats.map((seat) => isolate(seat.name))),
  summary: (game: PastGame) =>
    [kindOf(game), date(game.ended_at), game.board && isolate(boardName(game.board))].filter(Boolean).join(" · "),
};
