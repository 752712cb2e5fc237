import type { Board, BotLevel, Departure, EndReason } from "../api/types";
import { messages } from "../i18n/messages";
import type en from "../locales/en/game.json";
import { isolate, listed, minutesAndSeconds } from "./format";

const t = messages<typeof en>("game");

export const gameText = {
  start: t("start"),
  boardSummary: ({ size, ladders, snakes }: Board) =>
    t("boardSummary", { size, ladders: ladders.length, snakes: snakes.length }),
  dice: (faces: number[]) => t("dice", { count: faces.length, faces: listed(faces.map(String)) }),
  title: t("title"),
  players: t("players"),
  position: (cell: number) => (cell === 0 ? t("atStart") : String(cell)),
  you: t("you"),
  bot: t("bot"),
  botOfLevel: (level: BotLevel) => t("botOfLevel", { level }),
  botLevels: { easy: t("level.easy"), medium: t("level.medium"), hard: t("level.hard") } satisfies Record<
    BotLevel,
    string
  >,
  away: t("away"),
  standIn: t("standIn"),
  finished: t("finished"),
  misses: (count: number) => t("misses", { count }),
  heldFor: (seconds: number) => t("heldFor", { time: minutesAndSeconds(seconds) }),
  departures: {
    resigned: t("departure.resigned"),
    missed_turns: t("departure.missed_turns"),
    absent: t("departure.absent"),
    removed: t("departure.removed"),
  } satisfies Record<Departure, string>,

  yourTurn: t("yourTurn"),
  turnOf: (name: string) => t("turnOf", { name: isolate(name) }),
  yourChoice: t("yourChoice"),
  choiceOf: (name: string) => t("choiceOf", { name: isolate(name) }),
  goesFirst: (name: string) => t("goesFirst", { name: isolate(name) }),
  paused: t("paused"),
  pausedByOrganiser: t("pausedByOrganiser"),
  roll: t("roll"),
  rollFor: (name: string) => t("rollFor", { name: isolate(name) }),
  rolling: t("rolling"),
  watching: t("watching"),
  secondsLeft: (seconds: number) => t("secondsLeft", { seconds }),
  removed: t("removed"),
  offline: t("offline"),
  damaged: t("damaged"),
  damagedHint: t("damagedHint"),
  unreachable: t("unreachable"),
  unreachableHint: t("unreachableHint"),

  moves: t("moves"),
  noMoves: t("noMoves"),
  earlierMoves: t("earlierMoves"),
  rules: t("rules"),
  pause: t("pause"),
  resume: t("resume"),
  handToBot: (name: string) => t("handToBot", { name: isolate(name) }),
  resign: t("resign"),
  resignSeat: (name: string) => t("resignSeat", { name: isolate(name) }),
  confirmResign: t("confirmResign"),
  keepPlaying: t("keepPlaying"),

  youWin: t("youWin"),
  winners: (names: string[]) => t("winners", { count: names.length, names: listed(names.map(isolate)) }),
  rank: (rank: number) => t("rank", { rank }),
  gameOver: t("gameOver"),
  endReasons: {
    completed: null,
    turn_limit: t("end.turn_limit"),
    abandoned: t("end.abandoned"),
    expired: t("end.expired"),
    time_limit: t("end.time_limit"),
    cancelled: t("end.cancelled"),
  } satisfies Record<EndReason, string | null>,
  /** A tournament's games are never rated, and only a restore cancels any other. */
  restored: ({ rated, end_reason }: { rated: boolean; end_reason: EndReason | null }) =>
    rated && end_reason === "cancelled" ? t("end.restored") : null,
  rematch: t("rematch"),
  publicRematch: t("publicRematch"),
  joinRematch: t("joinRematch"),
  rematchOffered: t("rematchOffered"),
  ratings: t("ratings"),
  ratingsAwaited: t("ratingsAwaited"),
  neverCame: t("neverCame"),
  replay: t("replay"),
  review: t("review"),

  chances: t("chances"),
  estimated: t("estimated"),
  hide: t("hide"),
  hideChances: t("hideChances"),
  showChances: t("showChances"),
};
