import type { Interval } from "../api/analysis";
import { counted, number, ordinal } from "./format";

const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;
const rounded = (value: number) => (value >= 1000 ? Math.round(value) : value);

function duration(seconds: number): { amount: string; unit: string } {
  const minutes = Math.round(seconds / 60);
  if (minutes < 1) return { amount: "< 1", unit: "minute" };
  if (minutes < 180) return { amount: number(minutes), unit: minutes === 1 ? "minute" : "minutes" };
  return { amount: number(Math.round(minutes / 60)), unit: "hours" };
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
  turns: (turns: number) => number(rounded(turns)),
  turnsInAll: "turns in all",
  turnsRange: ([low, high]: Interval) => `${number(rounded(low))} to ${number(rounded(high))}`,
  duration,
  roughly: (unit: string) => `${unit}, roughly`,
  estimate: (seconds: number) =>
    `The average until somebody wins, counting everyone's throws. The time is that many turns at ${seconds} seconds each.`,
  summary(turns: number, seconds: number) {
    const { amount, unit } = duration(seconds);
    return `${counted(Math.round(turns), "turn")} · about ${amount} ${unit}`;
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
  turnsAdded: (turns: number) => `${turns < 0 ? "−" : "+"}${number(rounded(Math.abs(turns)))}`,

  heatMap: "Heat map",
  cold: "Never visited",
  hot: (visits: number) => `${visits.toLocaleString("en", { maximumSignificantDigits: 2 })} or more visits a game`,
  noHeatMap: "There is no heat map for this board.",
};
