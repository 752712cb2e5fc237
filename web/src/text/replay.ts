import { messages } from "../i18n/messages";
import type en from "../locales/en/replay.json";

const t = messages<typeof en>("replay");

export const replayText = {
  title: t("title"),
  first: t("first"),
  previous: t("previous"),
  play: t("play"),
  pause: t("pause"),
  next: t("next"),
  last: t("last"),
  scrubber: t("scrubber"),
  progress: (shown: number, throws: number) => t("progress", { shown, throws }),
  notEnded: t("notEnded"),
  watchLive: t("watchLive"),
  result: t("result"),
};
