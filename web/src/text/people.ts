import type { Friend, Relation } from "../api/people";
import { isolate } from "./format";

const RELATIONS: Record<NonNullable<Relation>, string> = {
  friend: "You are friends.",
  asked: "You have asked to be friends.",
  asking: "They have asked to be your friend.",
  blocked: "You have blocked them.",
};

export const peopleText = {
  title: "Friends",
  yourFriends: "Your friends",
  noFriends: "Nobody yet. Add someone by their user name, from their profile, or from the chat of a game.",
  statuses: { offline: "offline", online: "online", playing: "playing" } satisfies Record<Friend["status"], string>,
  asking: "Friend requests",
  asked: "Waiting for an answer",
  muted: "Muted",
  blocked: "Blocked",
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  actionOn: (action: string, name: string) => `${action}: ${isolate(name)}`,

  addTitle: "Add a friend",
  theirName: "Their user name",
  sendRequest: "Send a request",
  requestSent: (name: string) => `You have asked ${isolate(name)} to be your friend.`,
  nowFriends: (name: string) => `You and ${isolate(name)} are now friends.`,
  shareProfile: "A guest has no user name. Send them your profile, and they can add you there.",
  profileLink: "Link to your profile",

  watch: "Watch",
  watchOf: (name: string) => `Watch ${isolate(name)}`,
  invite: "Invite",
  inviteOf: (name: string) => `Invite ${isolate(name)}`,
  invited: (name: string) => `${isolate(name)} has been invited.`,
  wentOffline: (name: string) => `${isolate(name)} has gone offline, and did not get the invitation.`,
  chat: "Chat",
  unread: "new",
  chatWith: (name: string, unread: boolean) => `Chat with ${isolate(name)}${unread ? ", new messages" : ""}`,
  allFriends: "All your friends",
  notFriends: "You can chat only with your friends",

  partyTitle: "Quick play together",
  partyHint: "A classic game at one table. Other players take any seats that are left.",
  queueTogether: "Queue together",

  options: (name: string) => `Options for ${isolate(name)}`,
  profile: "See their profile",
  profileInNewTab: "See their profile, in a new tab",
  standing: (relation: Relation, muted: boolean) =>
    [relation && RELATIONS[relation], muted && "You have muted their messages."].filter(Boolean).join(" "),
  friendship: { none: "Add friend", asking: "Accept request", asked: "Withdraw request", friend: "Remove friend" },
  mute: "Mute",
  unmute: "Unmute",
  block: "Block",
  unblock: "Unblock",
  actionsHint: "Mute hides their messages. Block also ends a friendship, and keeps you apart in quick play.",

  report: "Report",
  reason: "What is wrong?",
  reasons: ["Unkind messages", "A rude name", "Asking for personal details", "Spoiling the game", "Something else"],
  details: "Anything to add? (optional)",
  reportHint: "It goes to whoever runs this server, with this person’s recent messages.",
  sendReport: "Send the report",
  reported: "Thank you. Your report has been sent.",
};
