import type { Alert } from "../api/messages";
import { isolate } from "./format";

export const siteText = {
  menu: "Menu",
  play: "Play",
  watch: "Watch",
  leaderboard: "Leaderboard",
  friends: "Friends",
  studio: "Studio",
  dice: "Your dice",
  profile: "Profile",
  account: "Account",
  register: "Register",
  signIn: "Sign in",
  fresh: "new",

  banned: "You have been banned",
  bannedReason: "Whoever runs this server has stopped you from playing here. If that seems wrong, ask them.",
  someoneElse: "Sign in as someone else",

  alerts: "Notifications",
  dismiss: "Dismiss",
  messageFrom: (name: string) => `New message from ${isolate(name)}.`,
  alert(alert: Alert): string {
    switch (alert.type) {
      case "matched":
        return "Quick play has found you a game.";
      case "invite":
        return `${isolate(alert.from.name)} invites you to a room.`;
      case "queue_invite":
        return `${isolate(alert.from.name)} wants to find a game for ${alert.seats} with you.`;
      case "signed_out":
        return "You have been signed out.";
    }
  },
  answers: {
    matched: "Go to it",
    invite: "Accept",
    queue_invite: "Accept",
    signed_out: "Sign in",
  } satisfies Record<Alert["type"], string>,
};
