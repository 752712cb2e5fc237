import type { Verdict } from "../fairness/verify";
import { messages } from "../i18n/messages";
import type en from "../locales/en/fairness.json";
import { sentences } from "./sentences";

const t = messages<typeof en>("fairness");

export const fairnessText = {
  checking: t("checking"),
  unavailable: t("unavailable"),
  download: t("download"),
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
        const cause = t(`problem.${problem.kind}`, "turn" in problem ? { turn: problem.turn + 1 } : {});
        return [t("failed"), sentences(cause, t("keepRecord"))];
      }
    }
  },
};
