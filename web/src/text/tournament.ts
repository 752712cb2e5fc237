import type { Listed, Outcome, Standing, Tournament } from "../api/tournament";
import { messages } from "../i18n/messages";
import { dateAndTime, isolate, minutesAndSeconds, number } from "./format";

const t = messages("tournament");

const place = (place: number) => t("place", { place });

function duration(seconds: number): string {
  if (seconds === 0 || seconds % 60 !== 0) return t("seconds", { count: seconds });
  return seconds % 3600 === 0 ? t("hours", { count: seconds / 3600 }) : t("minutes", { count: seconds / 60 });
}

function stage({ status, paused, round, total_rounds }: Listed): string {
  if (status === "running") return t(paused ? "stagePaused" : "stageRunning", { round, total: total_rounds });
  return { open: t("stageOpen"), finished: t("stageFinished"), cancelled: t("stageCancelled") }[status];
}

/** A knockout can end without one, if all but one player drop out. */
const isFinal = ({ format, total_rounds, rounds }: Tournament, round: number) =>
  format === "knockout" && round === total_rounds && (rounds[round - 1]?.tables ?? 1) === 1;

function outcome(result: NonNullable<Outcome>): string {
  if (typeof result === "number") return place(result);
  return t(result === "bye" ? "bye" : "noShow");
}

export function describeFormat(tournament: Listed): string[] {
  const { format, table_size: size, advance, total_rounds: rounds, seeding, round_seconds } = tournament;
  return [
    ...(format === "swiss"
      ? [t("ruleSwiss", { size, rounds }), t("rulePoints"), t("rankingSwiss")]
      : [t("ruleKnockout", { size, advance }), t("ruleTies")]),
    t("ruleSeeding", { seeding }),
    t("ruleLimit", { time: duration(round_seconds) }),
    t("ruleNoShow"),
  ];
}

export const tournamentText = {
  ...t.plain(),
  formats: { knockout: t("knockout"), swiss: t("swiss") },
  summary: ({ format, entrants, organiser }: Listed) =>
    t("summary", { format: t(format), count: entrants, name: isolate(organiser.name) }),
  players: (count: number) => t("players", { count }),
  duration,

  stage,
  cancelReasons: t.plain("cancelReasons"),
  startsAt: (time: number) => t("startsAt", { time: dateAndTime(time) }),
  startsIn: (seconds: number) => t("startsIn", { time: minutesAndSeconds(seconds) }),
  nextRoundIn: (seconds: number) => t("nextRoundIn", { time: minutesAndSeconds(seconds) }),
  tablesPlaying: (count: number) => t("tablesPlaying", { count }),

  roundName: (tournament: Tournament, round: number) =>
    isFinal(tournament, round) ? t("final") : t("round", { round }),
  drawnAfter: (round: number) => t("drawnAfter", { round }),
  bracketFrom: (round: number) => t("bracketFrom", { round }),
  table: (number: number) => t("table", { number }),
  onCell: (cell: number) => t("onCell", { cell }),
  place,
  outcome,
  points: (points: number) => t("points", { points }),

  views: t.plain("views"),
  page: (page: number, pages: number) => t("page", { page, pages }),
  turnTo: t.plain("turnTo"),
  columns: t.plain("columns"),
  tieBreakLine: ({ opponents, wins, cells }: Standing) =>
    t("tieBreakLine", { opponents: number(opponents), wins, cells }),
  ranking: { knockout: t("rankingKnockout"), swiss: t("rankingSwiss") },
  states: t.plain("states"),
  watchPlayer: (name: string) => t("watchPlayer", { name: isolate(name) }),
  champion: (name: string) => t("champion", { name: isolate(name) }),

  situations: {
    entered: { title: t("entered"), advice: t("enteredAdvice") },
    playing: { title: t("playing"), advice: t("playingAdvice") },
    bye: { title: t("resting"), advice: t("waitingAdvice") },
    waiting: { title: t("waiting"), advice: t("waitingAdvice") },
    through: { title: t("through"), advice: t("waitingAdvice") },
    missed: { title: t("missed"), advice: t("waitingAdvice") },
    out: { title: t("out"), advice: t("outAdvice") },
    done: { title: t("done"), advice: t("doneAdvice") },
    withdrawn: { title: t("withdrawn") },
    removed: { title: t("removed") },
    cancelled: { title: t("cancelled") },
  },
  youCame: (rank: number, count: number) => t("youCame", { place: place(rank), count }),
  yourScore: (rank: number, count: number, points: number) => t("yourScore", { place: place(rank), count, points }),
  timeLeft: (seconds: number) => t("timeLeft", { time: minutesAndSeconds(seconds) }),

  addBots: (count: number) => t("addBots", { count }),
  removeName: (name: string) => t("removeName", { name: isolate(name) }),
  confirmStart: (count: number) => ({
    title: t("startQuestion", { count }),
    warning: t("startWarning"),
    yes: t("startYes"),
  }),
  confirmRemoval: (name: string) => ({
    title: t("removalQuestion", { name: isolate(name) }),
    warning: t("removalWarning"),
    yes: t("removalYes"),
  }),
  confirmCancel: { title: t("cancelQuestion"), warning: t("cancelWarning"), yes: t("cancelYes") },
  confirmWithdrawal: { title: t("withdrawalQuestion"), warning: t("withdrawalWarning"), yes: t("withdrawalYes") },

  shareMessage: (name: string) => t("shareMessage", { name }),

  list: {
    ...t.plain("list"),
    noneOfMine: { title: t("noneOfMine"), hint: t("noneOfMineHint") },
    nonePublic: { title: t("nonePublic"), hint: t("nonePublicHint") },
  },

  form: {
    ...t.plain("form"),
    formatHints: { knockout: t("knockoutHint"), swiss: t("swissHint") },
    advanceChoice: (count: number) => t("advanceChoice", { count }),
    scheduled: { label: t("formScheduled"), hint: t("scheduledHint") },
    listed: { label: t("formListed"), hint: t("listedHint") },
    seedings: { lot: t("byLot"), rating: t("byRating") },
  },

  refusals: {
    ...t.plain("refusals"),
    too_few_players: t("needsTwo"),
  },
};
