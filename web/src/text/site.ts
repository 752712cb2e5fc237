import { messages } from "../i18n/messages";
import type { Call } from "../lobby/calls";
import { isolate } from "./format";

const t = messages("site");

export const siteText = {
  ...t.plain(),
  messageFrom: (name: string) => t("messageFrom", { name: isolate(name) }),
  call(call: Call): string {
    switch (call.kind) {
      case "tournament":
        return t("tableReady");
      case "match":
        return t("matched");
      case "private_game":
        return t("underWay");
      case "invitation":
        return t("invite", { name: isolate(call.from.name) });
      case "party":
        return t("queueInvite", { name: isolate(call.from.name), seats: call.seats });
    }
  },
};
