import type { Board, BotLevel, Departure, EndReason } from "../api/types";
import { messages } from "../i18n/messages";
import { isolate, listed, minutesAndSeconds } from "./format";

const t = messages("game");

export const gameText = {
  ...t.plain(),
  boardSummary: ({ size, ladders, snakes }: Board) =>
    t("boardSummary", { size, ladders: ladders.length, snakes: snakes.length }),
  dice: (faces: number[]) => t("dice", { count: faces.length, faces: listed(faces.map(String)) }),
  position: (cell: number) => (cell === 0 ? t("atStart") : String(cell)),
  botOfLevel: (level: BotLevel) => t("botOfLevel", { level }),
  misses: (count: number) => t("misses", { count }),
  heldFor: (seconds: number) => t("heldFor", { time: minutesAndSeconds(seconds) }),
  departures: t.plain("departure") satisfies Record<Departure, string>,

  turnOf: (name: string) => t("turnOf", { name: isolate(name) }),
  choiceOf: (name: string) => t("choiceOf", { name: isolate(name) }),
  goesFirst: (name: string) => t("goesFirst", { name: isolate(name) }),
  rollFor: (name: string) => t("rollFor", { name: isolate(name) }),
  secondsLeft: (seconds: number) => t("secondsLeft", { seconds }),

  handToBot: (name: string) => t("handToBot", { name: isolate(name) }),
  resignSeat: (name: string) => t("resignSeat", { name: isolate(name) }),

  winners: (names: string[]) => t("winners", { count: names.length, names: listed(names.map(isolate)) }),
  rank: (rank: number) => t("rank", { rank }),
  endReasons: {
    ...t.plain("end"),
    completed: null,
  } satisfies Record<EndReason, string | null>,
  /** A tournament's games are never rated, and only a restore cancels any other. */
  restored: ({ rated, end_reason }: { rated: boolean; end_reason: EndReason | null }) =>
    rated && end_reason === "cancelled" ? t("end.restored") : null,
};
