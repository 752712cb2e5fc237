import type { PublicGame } from "../api/standings";
import { messages } from "../i18n/messages";
import type en from "../locales/en/lists.json";

const t = messages<typeof en>("lists");

export const leaderboardText = {
  title: t("leaderboard.title"),
  introduction: t("leaderboard.introduction"),
  empty: t("leaderboard.empty"),
  emptyHint: t("leaderboard.emptyHint"),
  columns: (["place", "player", "rating", "games"] as const).map((column) => t(`leaderboard.${column}`)),
  provisional: t("leaderboard.provisional"),
  provisionalHint: t("leaderboard.provisionalHint"),
  play: t("leaderboard.play"),
};

export const watchText = {
  title: t("watch.title"),
  empty: t("watch.empty"),
  emptyHint: t("watch.emptyHint"),
  count: (shown: number, total: number) => t(shown < total ? "watch.some" : "watch.all", { shown, total }),
  kind({ rated, power_ups }: PublicGame): string {
    if (rated) return t("watch.ranked");
    return t(power_ups ? "watch.powerUps" : "watch.classic");
  },
  progress: ({ turn }: PublicGame) => t("watch.progress", { count: turn }),
  play: t("watch.play"),
};
