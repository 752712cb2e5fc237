import type { DiceStatistics, FaceCounts } from "../api/types";
import { messages } from "../i18n/messages";
import { number } from "./format";

const t = messages("statistics");

export const statisticsText = {
  ...t.plain(),
  kind: ({ faces, throws }: FaceCounts) => t("kind", { faces, throws }),
  face: (face: number, count: number) => t("face", { face, count }),
  expected: ({ expected }: FaceCounts) => t("expected", { expected: number(expected) }),
  usualRange: (low: number, high: number) => t("usualRange", { low, high }),
  audit: ({ investigations, games_verified, games_failed }: DiceStatistics["audit"]) =>
    investigations === 0 ? null : t("audit", { games: games_verified + games_failed, failed: games_failed }),
};
