import type { Verdict } from "../fairness/verify";
import { messages } from "../i18n/messages";
import { sentences } from "./sentences";

const t = messages("fairness");

export const fairnessText = {
  ...t.plain(),
  verdict(verdict: Verdict): [headline: string, detail: string] {
    switch (verdict.kind) {
      case "verified": {
        const { throws, savedAtTurn: turn, ownSeed } = verdict;
        const checked = t(turn === 0 ? "checked" : "checkedSince", { throws, turn });
        return [t(turn === 0 ? "verified" : "verifiedSince"), sentences(checked, t(ownSeed ? "ownSeed" : "noOwnSeed"))];
      }
      case "consistent":
        return [t("consistent"), t("consistentDetail", { throws: verdict.throws })];
      case "unknown_format":
        return [t("unknown"), t("unknownDetail")];
      case "failed": {
        const { problem } = verdict;
        const cause =
          "turn" in problem ? t(`problem.${problem.kind}`, { turn: problem.turn + 1 }) : t(`problem.${problem.kind}`);
        return [t("failed"), sentences(cause, t("keepRecord"))];
      }
    }
  },
};
