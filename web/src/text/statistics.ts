import type { DiceStatistics, FaceCounts } from "../api/types";
import { messages } from "../i18n/messages";
import type en from "../locales/en/statistics.json";
import { number } from "./format";

const t = messages<typeof en>("statistics");

export const statisticsText = {
  title: t("title"),
  introduction: t("introduction"),
  yours: t("yours"),
  everyones: t("everyones"),
  none: t("none"),
  noneHint: t("noneHint"),
  kind: ({ faces, throws }: FaceCounts) => t("kind", { faces, throws }),
  face: (face: number, count: number) => t("face", { face, count }),
  expected: ({ expected }: FaceCounts) => t("expected", { expected: number(expected) }),
  tooFew: t("tooFew"),
  usualRange: (low: number, high: number) => t("usualRange", { low, high }),
  audit: ({ investigations, games_verified, games_failed }: DiceStatistics["audit"]) =>
    investigations === 0 ? null : t("audit", { games: games_verified + games_failed, failed: games_failed }),
};
