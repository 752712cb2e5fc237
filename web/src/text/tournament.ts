import type { Listed, Outcome, Standing, Tournament } from "../api/tournament";
import { messages } from "../i18n/messages";
import type en from "../locales/en/tournament.json";
import { dateAndTime, isolate, minutesAndSeconds, number } from "./format";

const t = messages<typeof en>("tournament");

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
  tournament: t("tournament"),
  formats: { knockout: t("knockout"), swiss: t("swiss") },
  summary: ({ format, entrants, organiser }: Listed) =>
    t("summary", { format: t(format), count: entrants, name: isolate(organiser.name) }),
  players: (count: number) => t("players", { count }),
  offline: t("offline"),
  duration,

  stage,
  cancelReasons: {
    organiser: t("cancelledByOrganiser"),
    too_few_players: t("cancelledForTooFew"),
    expired: t("cancelledByExpiry"),
  },
  startsByHand: t("startsByHand"),
  startsAt: (time: number) => t("startsAt", { time: dateAndTime(time) }),
  startsIn: (seconds: number) => t("startsIn", { time: minutesAndSeconds(seconds) }),
  startsWithTwo: t("startsWithTwo"),
  starting: t("starting"),
  pausedByOrganiser: t("pausedByOrganiser"),
  nextRoundIn: (seconds: number) => t("nextRoundIn", { time: minutesAndSeconds(seconds) }),
  tablesPlaying: (count: number) => t("tablesPlaying", { count }),

  roundName: (tournament: Tournament, round: number) =>
    isFinal(tournament, round) ? t("final") : t("round", { round }),
  roundLabel: t("roundLabel"),
  drawnAfter: (round: number) => t("drawnAfter", { round }),
  bracketFrom: (round: number) => t("bracketFrom", { round }),
  table: (number: number) => t("table", { number }),
  live: t("live"),
  tablePaused: t("tablePaused"),
  result: t("result"),
  bye: t("bye"),
  noShow: t("noShow"),
  goesOn: t("goesOn"),
  onCell: (cell: number) => t("onCell", { cell }),
  place,
  outcome,
  points: (points: number) => t("points", { points }),
  you: t("you"),

  views: {
    entrants: t("viewEntrants"),
    bracket: t("viewBracket"),
    standings: t("viewStandings"),
    tables: t("viewTables"),
    rules: t("viewRules"),
  },
  page: (page: number, pages: number) => t("page", { page, pages }),
  turnTo: { first: t("firstPage"), previous: t("previousPage"), next: t("nextPage"), last: t("lastPage") },
  noEntrantsHint: t("noEntrantsHint"),
  columns: {
    rank: t("columnRank"),
    name: t("columnName"),
    points: t("columnPoints"),
    opponents: t("columnOpponents"),
    wins: t("columnWins"),
    cells: t("columnCells"),
  },
  tieBreakLine: ({ opponents, wins, cells }: Standing) =>
    t("tieBreakLine", { opponents: number(opponents), wins, cells }),
  ranking: { knockout: t("rankingKnockout"), swiss: t("rankingSwiss") },
  states: {
    out: t("stateOut"),
    withdrawn: t("stateWithdrawn"),
    removed: t("stateRemoved"),
  },
  watch: t("watch"),
  watchPlayer: (name: string) => t("watchPlayer", { name: isolate(name) }),
  champion: (name: string) => t("champion", { name: isolate(name) }),

  joinIn: t("joinIn"),
  playToo: t("playToo"),
  enter: t("enter"),
  leave: t("leave"),
  withdraw: t("withdraw"),
  tooLate: t("tooLate"),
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
  youWon: t("youWon"),
  youCame: (rank: number, count: number) => t("youCame", { place: place(rank), count }),
  yourScore: (rank: number, count: number, points: number) => t("yourScore", { place: place(rank), count, points }),
  toYourTable: t("toYourTable"),
  toTournament: t("toTournament"),
  toPodium: t("toPodium"),
  timeLeft: (seconds: number) => t("timeLeft", { time: minutesAndSeconds(seconds) }),

  organising: t("organising"),
  start: t("start"),
  needsTwo: t("needsTwo"),
  botCount: t("botCount"),
  addBots: (count: number) => t("addBots", { count }),
  pause: t("pause"),
  resume: t("resume"),
  cancel: t("cancel"),
  remove: t("remove"),
  removeName: (name: string) => t("removeName", { name: isolate(name) }),
  goBack: t("goBack"),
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

  invite: t("invite"),
  code: t("code"),
  link: t("link"),
  qrCode: t("qrCode"),
  shareMessage: (name: string) => t("shareMessage", { name }),
  scanToEnter: t("scanToEnter"),
  projector: t("projector"),
  download: t("download"),
  allTournaments: t("allTournaments"),

  list: {
    title: t("listTitle"),
    introduction: t("listIntroduction"),
    mine: t("listMine"),
    public: t("listPublic"),
    entered: t("listEntered"),
    noneOfMine: { title: t("noneOfMine"), hint: t("noneOfMineHint") },
    nonePublic: { title: t("nonePublic"), hint: t("nonePublicHint") },
  },

  form: {
    title: t("formTitle"),
    create: t("formCreate"),
    name: t("formName"),
    suggestedName: t("suggestedName"),
    format: t("formFormat"),
    formatHints: { knockout: t("knockoutHint"), swiss: t("swissHint") },
    tableSize: t("formTableSize"),
    rounds: t("formRounds"),
    advance: t("formAdvance"),
    advanceChoice: (count: number) => t("advanceChoice", { count }),
    scheduled: { label: t("formScheduled"), hint: t("scheduledHint") },
    startTime: t("formStartTime"),
    badStart: t("badStart"),
    listed: { label: t("formListed"), hint: t("listedHint") },
    more: t("formMore"),
    timing: t("formTiming"),
    roundLimit: t("formRoundLimit"),
    limitHint: t("limitHint"),
    break: t("formBreak"),
    seeding: t("formSeeding"),
    seedings: { lot: t("byLot"), rating: t("byRating") },
  },

  refusals: {
    not_host: t("refusedNotOrganiser"),
    already_started: t("refusedStarted"),
    not_playing: t("refusedNotRunning"),
    room_full: t("refusedFull"),
    not_seated: t("refusedNotEntered"),
    too_many_rooms: t("refusedTooMany"),
    not_found: t("refusedUnknown"),
    too_few_players: t("needsTwo"),
  },
  refusedName: t("refusedName"),
  refusedCode: t("refusedCode"),
};
