import type { Interval } from "../api/analysis";
import { loadedCatalogue } from "../i18n/catalogue";
import { locale, messages } from "../i18n/messages";
import { number } from "./format";

const t = messages("analysis");

const percent = (chance: number) => chance.toLocaleString(locale(), { style: "percent", minimumFractionDigits: 1 });

/** Short enough for a table's column, even on a board that takes billions of turns. */
function short(value: number): string {
  if (value < 1000) return number(value);
  if (value < 10_000) return number(Math.round(value));
  const notation = value < 1e15 ? "compact" : "scientific";
  // Browsers agree on the abbreviations of plain English, but not on those of British English.
  return value.toLocaleString(loadedCatalogue().language, { notation, maximumSignificantDigits: 3 });
}

const SECONDS_IN = { years: 365 * 86_400, days: 86_400, hours: 3600, minutes: 60 };

/** In the largest unit of which there are at least three. */
function duration(seconds: number): { amount: string; count: number; unit: string } {
  const [unit, length] = Object.entries(SECONDS_IN).find(([, length]) => seconds >= 3 * length) ?? ["minutes", 60];
  const count = Math.max(1, Math.round(seconds / length));
  return { amount: short(count), count, unit };
}

export const analysisText = {
  ...t.plain(),
  states: t.plain("states"),
  methods: t.plain("methods"),
  ranges: (confidence: number) => t("ranges", { confidence }),
  turns: short,
  turnsRange: ([low, high]: Interval) => t("range", { low: short(low), high: short(high) }),
  timeAmount: (seconds: number) => duration(seconds).amount,
  timeUnit: (seconds: number) => t("roughly", duration(seconds)),
  estimate: (seconds: number) => t("estimate", { seconds }),
  summary: (turns: number, seconds: number) => t("summary", { turns: short(Math.round(turns)), ...duration(seconds) }),

  bar: (first: number, last: number, chance: number) =>
    t(first === last ? "bar" : "wideBar", { turns: last, first, last, chance: percent(chance) }),
  chartLabel: (last: number) => t("chartLabel", { last }),
  beyondChart: (chance: number) => t("beyondChart", { chance: percent(chance) }),
  solo: t.plain("solo"),

  seat: (seat: number) => t("seat", { place: seat + 1 }),
  percent,
  percentRange: ([low, high]: Interval) => t("range", { low: percent(low), high: percent(high) }),
  turnsAdded: (turns: number) => `${turns < 0 ? "−" : "+"}${short(Math.abs(turns))}`,

  hot: (visits: number) => t("hot", { visits: visits.toLocaleString(locale(), { maximumSignificantDigits: 2 }) }),
};
