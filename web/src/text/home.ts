import type { Snapshot } from "../api/types";
import { messages } from "../i18n/messages";
import { isolate, listed } from "./format";

const t = messages("home");

export const homeText = {
  ...t.plain(),
  playerNumber: (number: number) => t("playerNumber", { number }),
  removePlayer: (number: number) => t("removePlayer", { number }),

  codePlaceholder: "K7QX2M",
  players: (game: Snapshot) => listed(game.seats.map((seat) => isolate(seat.name))),
  progress: (game: Snapshot) => (game.status === "waiting" ? t("waiting") : t("throws", { count: game.turn })),
};
