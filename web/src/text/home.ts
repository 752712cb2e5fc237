import type { Snapshot } from "../api/types";
import { messages } from "../i18n/messages";
import type en from "../locales/en/home.json";
import { isolate, listed } from "./format";

const t = messages<typeof en>("home");

export const homeText = {
  title: t("title"),
  tagline: t("tagline"),
  playBots: t("playBots"),
  playBotsHint: t("playBotsHint"),
  playFriends: t("playFriends"),
  playFriendsHint: t("playFriendsHint"),
  playHere: t("playHere"),
  playHereHint: t("playHereHint"),
  practise: t("practise"),
  practiseHint: t("practiseHint"),
  practice: t("practice"),
  playerNumber: (number: number) => t("playerNumber", { number }),
  addPlayer: t("addPlayer"),
  removePlayer: (number: number) => t("removePlayer", { number }),

  more: t("more"),
  createRoom: t("createRoom"),
  createRoomHint: t("createRoomHint"),
  tournaments: t("tournaments"),
  tournamentsHint: t("tournamentsHint"),
  studio: t("studio"),
  studioHint: t("studioHint"),
  codeLabel: t("codeLabel"),
  codePlaceholder: "K7QX2M",
  noSuchCode: t("noSuchCode"),
  join: t("join"),
  unfinished: t("unfinished"),
  players: (game: Snapshot) => listed(game.seats.map((seat) => isolate(seat.name))),
  progress: (game: Snapshot) => (game.status === "waiting" ? t("waiting") : t("throws", { count: game.turn })),
  offline: t("offline"),
  offlineReason: t("offlineReason"),
};
