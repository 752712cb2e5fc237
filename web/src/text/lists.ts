import type { PublicGame } from "../api/standings";
import { messages } from "../i18n/messages";

const t = messages("lists");

export const leaderboardText = {
  ...t.plain("leaderboard"),
  columns: (["place", "player", "rating", "games"] as const).map((column) => t(`leaderboard.${column}`)),
};

export const watchText = {
  ...t.plain("watch"),
  count: (shown: number, total: number) => t(shown < total ? "watch.some" : "watch.all", { shown, total }),
  kind({ rated, power_ups }: PublicGame): string {
    if (rated) return t("watch.ranked");
    return t(power_ups ? "watch.powerUps" : "watch.classic");
  },
  progress: ({ turn }: PublicGame) => t("watch.progress", { count: turn }),
};
