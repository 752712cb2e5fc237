import type { Relation } from "../api/people";
import { messages } from "../i18n/messages";
import { isolate } from "./format";

const t = messages("people");

export const peopleText = {
  ...t.plain(),
  statuses: t.plain("statuses"),
  actionOn: (action: string, name: string) => t("actionOn", { action, name: isolate(name) }),

  requestSent: (name: string) => t("requestSent", { name: isolate(name) }),
  nowFriends: (name: string) => t("nowFriends", { name: isolate(name) }),

  watchOf: (name: string) => t("watchOf", { name: isolate(name) }),
  inviteOf: (name: string) => t("inviteOf", { name: isolate(name) }),
  invited: (name: string) => t("invited", { name: isolate(name) }),
  chatWith: (name: string, unread: boolean) => t(unread ? "unreadChatWith" : "chatWith", { name: isolate(name) }),

  options: (name: string) => t("options", { name: isolate(name) }),
  standing: (relation: Relation, muted: boolean) =>
    [relation && t(`relation.${relation}`), muted && t("relation.muted")].filter(Boolean).join(" "),
  friendship: t.plain("friendship"),

  reasons: t.plain("reasons"),
};
