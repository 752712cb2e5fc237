import { Refusal } from "../api/http";
import { messages } from "../i18n/messages";
import type en from "../locales/en/common.json";

const t = messages<typeof en>("common");

function anyWordOf(list: string): string {
  const words = list.split(" ");
  return words[Math.floor(Math.random() * words.length)]!;
}

export const commonText = {
  product: "Serpentine",
  pageMissing: t("pageMissing"),
  loading: t("loading"),
  offline: t("offline"),
  offlineReason: t("offlineReason"),
  share: t("share"),
  retry: t("retry"),
  cancel: t("cancel"),
  close: t("close"),
  home: t("home"),
  yourName: t("yourName"),
  nameOfAccount: t("nameOfAccount"),
  nameMarked: t("nameMarked"),
  noSuchPage: t("noSuchPage"),
  noSuchGame: t("noSuchGame"),
  checkLink: t("checkLink"),
  suggestName: () => t("suggestedName", { mood: anyWordOf(t("moods")), animal: anyWordOf(t("animals")) }),
  failure: (error: unknown) => (error instanceof Refusal ? error.message : t("unreachable")),
};
