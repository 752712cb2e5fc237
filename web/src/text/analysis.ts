import type { Interval } from "../api/analysis";
import { counted, number, ordinal } from "./format";

const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;

/** Short enough for a table's column, even on a board that takes billions of turns. */
function short(value: number): string {
  if (value < 1000) return number(value);
  if (value < 10_000) return number(Math.round(value));
  return value.toLocaleString("en", { notation: value < 1e15 ? "compact" : "scientific", maximumSignificantDigits: 3 });
}

const SECONDS_IN = { years: 365 * 86_400, days: 86_400, hours: 3600 };

function duration(seconds: number): { amount: string; unit: string } {
  for (const [unit, length] of Object.entries(SECONDS_IN)) {
    if (seconds >= 3 * length) return { amount: short(Math.round(seconds / length)), unit };
  }
  const minutes = Math.max(1, Math.round(seconds / 60));
  return { amount: short(minutes), unit: minutes === 1 ? "minute" : "minutes" };
}

export const analysisText = {
  title: "How it plays",
  states: {
    working: "Working it out…",
    busy: "The server is busy. Trying again…",
    unreachable: "The server could not be reached. Trying again…",
    mistaken: "The figures return once the mistakes are put right.",
    refused: "There are no figures for this board. The reason is shown in red.",
  },
  methods: { exact: "exact", simulated: "simulated" },
  updating: "updating",
  ranges: (confidence: number) => `The ranges are ${Math.round(100 * confidence)}% confidence intervals.`,
  missing: "Not worked out for this board.",
  lengthMissing: "The length of a whole game was not worked out for this board.",
  players: "Players",
  pace: "Seconds a turn",
  turns: short,
  turnsInAll: "turns in all",
  turnsRange: ([low, high]: Interval) => `${short(low)} to ${short(high)}`,
  duration,
  roughly: (unit: string) => `${unit}, roughly`,
  estimate: (seconds: number) =>
    `The average until somebody wins, counting everyone's throws. The time is that many turns at ${seconds} seconds each.`,
  summary(turns: number, seconds: number) {
    const { amount, unit } = duration(seconds);
    return `${short(Math.round(turns))} turns · about ${amount} ${unit}`;
  },

  length: "Turns for one player to finish",
  bar: (first: number, last: number, chance: number) =>
    `${first === last ? counted(last, "turn") : `${number(first)} to ${number(last)} turns`}: ${percent(chance)}`,
  chartLabel: (last: number) => `A chart of the chance of each length, up to ${counted(last, "turn")}`,
  beyondChart: (chance: number) => `${percent(chance)} of games are longer than the chart shows.`,
  solo: { shortest: "Shortest", median: "Half within", mean: "Average", most: "9 in 10 within" },

  chances: "Chance of winning",
  seat: (seat: number) => `Goes ${ordinal(seat + 1)}`,
  percent,
  percentRange: ([low, high]: Interval) => `${percent(low)} to ${percent(high)}`,
  turnsAdded: (turns: number) => `${turns < 0 ? "−" : "+"}${short(Math.abs(turns))}`,

  heatMap: "Heat map",
  cold: "Never visited",
  hot: (visits: number) => `${visits.toLocaleString("en", { maximumSignificantDigits: 2 })} or more visits a game`,
  noHeatMap: "There is no heat map for this board.",
};
