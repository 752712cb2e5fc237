import type { DiceStatistics, FaceCounts } from "../api/types";
import { counted, number } from "./format";

export const statisticsText = {
  title: "How the dice have fallen",
  introduction:
    "Fair dice are lumpy. Some faces always run ahead of others, and the gaps shrink only slowly beside the totals. " +
    "The real test is the check that your browser makes after each game; these counts are here for interest.",
  yours: "Your throws",
  everyones: "Everyone on this server",
  none: "Nothing yet. Throws are counted when a game ends.",
  kind: ({ faces, throws }: FaceCounts) => `${counted(throws, "throw")} of a die with ${faces} faces`,
  face: (face: number, count: number) => `Face ${face} came up ${counted(count, "time")}`,
  expected: ({ expected }: FaceCounts) => `The dashed line is the average to expect: ${number(expected)} of each.`,
  tooFew: "That is too few throws to show a pattern.",
  usualRange: (low: number, high: number) =>
    `A face usually comes up between ${number(low)} and ${number(high)} times.`,
  audit({ investigations, games_verified, games_failed }: DiceStatistics["audit"]): string | null {
    if (investigations === 0) return null;
    const checked = `Unusual runs happen by chance, and prompt a routine second look. The server checked`;
    const outcome =
      games_failed === 0 ? "found nothing wrong" : `reported ${games_failed} of its records to the operator`;
    return `${checked} ${counted(games_verified + games_failed, "game")} again and ${outcome}.`;
  },
};
