import type { Relation } from "../api/people";
import { messages } from "../i18n/messages";
import type en from "../locales/en/people.json";
import { isolate } from "./format";

const t = messages<typeof en>("people");

export const peopleText = {
  title: t("title"),
  introduction: t("introduction"),
  yourFriends: t("yourFriends"),
  noFriends: t("noFriends"),
  noFriendsHint: t("noFriendsHint"),
  statuses: { offline: t("statuses.offline"), online: t("statuses.online"), playing: t("statuses.playing") },
  asking: t("asking"),
  asked: t("asked"),
  muted: t("muted"),
  blocked: t("blocked"),
  accept: t("accept"),
  decline: t("decline"),
  withdraw: t("withdraw"),
  actionOn: (action: string, name: string) => t("actionOn", { action, name: isolate(name) }),

  addTitle: t("addTitle"),
  theirName: t("theirName"),
  sendRequest: t("sendRequest"),
  requestSent: (name: string) => t("requestSent", { name: isolate(name) }),
  nowFriends: (name: string) => t("nowFriends", { name: isolate(name) }),
  shareProfile: t("shareProfile"),
  profileLink: t("profileLink"),
  profileMessage: t("profileMessage"),

  watch: t("watch"),
  watchOf: (name: string) => t("watchOf", { name: isolate(name) }),
  invite: t("invite"),
  inviteOf: (name: string) => t("inviteOf", { name: isolate(name) }),
  invited: (name: string) => t("invited", { name: isolate(name) }),
  wentOffline: (name: string) => t("wentOffline", { name: isolate(name) }),
  chat: t("chat"),
  unread: t("unread"),
  chatWith: (name: string, unread: boolean) => t(unread ? "unreadChatWith" : "chatWith", { name: isolate(name) }),
  allFriends: t("allFriends"),
  notFriends: t("notFriends"),

  partyTitle: t("partyTitle"),
  partyHint: t("partyHint"),
  queueTogether: t("queueTogether"),

  options: (name: string) => t("options", { name: isolate(name) }),
  profile: t("profile"),
  profileInNewTab: t("profileInNewTab"),
  standing: (relation: Relation, muted: boolean) =>
    [relation && t(`relation.${relation}`), muted && t("relation.muted")].filter(Boolean).join(" "),
  friendship: {
    none: t("friendship.none"),
    asking: t("friendship.asking"),
    asked: t("friendship.asked"),
    friend: t("friendship.friend"),
  },
  mute: t("mute"),
  unmute: t("unmute"),
  block: t("block"),
  unblock: t("unblock"),
  actionsHint: t("actionsHint"),

  report: t("report"),
  reason: t("reason"),
  reasons: {
    unkind: t("reasons.unkind"),
    rudeName: t("reasons.rudeName"),
    prying: t("reasons.prying"),
    spoiling: t("reasons.spoiling"),
    other: t("reasons.other"),
  },
  details: t("details"),
  reportHint: t("reportHint"),
  sendReport: t("sendReport"),
  reported: t("reported"),
};
