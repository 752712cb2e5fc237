import type { Alert } from "../api/messages";
import { messages } from "../i18n/messages";
import { isolate } from "./format";

const t = messages("site");

export const siteText = {
  ...t.plain(),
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
