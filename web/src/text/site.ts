import type { Alert } from "../api/messages";
import { messages } from "../i18n/messages";
import type en from "../locales/en/site.json";
import { isolate } from "./format";

const t = messages<typeof en>("site");

export const siteText = {
  skip: t("skip"),
  menu: t("menu"),
  play: t("play"),
  tournaments: t("tournaments"),
  watch: t("watch"),
  leaderboard: t("leaderboard"),
  friends: t("friends"),
  studio: t("studio"),
  dice: t("dice"),
  profile: t("profile"),
  account: t("account"),
  register: t("register"),
  signIn: t("signIn"),
  fresh: t("fresh"),

  banned: t("banned"),
  bannedReason: t("bannedReason"),
  someoneElse: t("someoneElse"),
  reopened: t("reopened"),
  crashed: t("crashed"),
  crashedReason: t("crashedReason"),
  updateReady: t("updateReady"),
  reload: t("reload"),

  alerts: t("alerts"),
  dismiss: t("dismiss"),
  messageFrom: (name: string) => t("messageFrom", { name: isolate(name) }),
  alert(alert: Alert): string {
    switch (alert.type) {
      case "matched":
        return t(alert.tournament ? "tableReady" : "matched");
      case "invite":
        return t("invite", { name: isolate(alert.from.name) });
      case "queue_invite":
        return t("queueInvite", { name: isolate(alert.from.name), seats: alert.seats });
      case "signed_out":
        return t("signedOut");
    }
  },
  answers: {
    matched: t("goToIt"),
    invite: t("accept"),
    queue_invite: t("accept"),
    signed_out: t("signIn"),
  } satisfies Record<Alert["type"], string>,
};
