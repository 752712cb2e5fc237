import { ITEM_SPENT } from "../api/items";
import type { PlayerReview, ReviewedOption, TurningPoint } from "../api/review";
import type { Slip, Split, Tally } from "../review/figures";
import { counted, isolate, number, percent } from "./format";
import { itemsText } from "./items";

/** Less than this rounds to no points at all. */
const HALF_A_POINT = 0.005;

const signed = (points: number) => (points === 0 ? "0" : `${points < 0 ? "−" : "+"}${number(Math.abs(points))}`);
const wholePoints = (chance: number) => counted(Math.round(100 * Math.abs(chance)), "point");

function describeWay({ item, to }: ReviewedOption): string {
  const end = `to ${to || "the start"}`;
  if (!item) return `the free move ${end}`;
  const name = itemsText.name(ITEM_SPENT[item]);
  return item === ITEM_SPENT[item] ? `${name} ${end}` : `${name} (${itemsText.spendLabel(item).toLowerCase()}) ${end}`;
}

function describeDice(dice: number): string {
  if (dice === 0) return "The dice came out even";
  return `The dice ${dice > 0 ? "gave" : "took"} ${counted(Math.abs(dice), "point")}`;
}

function describeOthers(others: number, someoneLeft: boolean): string {
  const cause = someoneLeft ? "Someone’s leaving, and any choices made by others," : "Choices made by others";
  return `${cause} ${others > 0 ? "gave" : "took"} ${Math.abs(others)}`;
}

function describeGain(gained: number): string {
  if (Math.abs(gained) < HALF_A_POINT) return "";
  return ` That was ${wholePoints(gained)} ${gained > 0 ? "better" : "worse"} than always taking the free move.`;
}

export const reviewText = {
  title: "Luck or skill?",
  loading: "Working out the review…",
  chart: "Each player’s chance of winning, throw by throw",
  chartHint: "Each band is a player’s chance of winning. Tap the chart to go to that throw.",
  estimatedHint: "The chances are estimates that suppose everyone chooses well.",
  chartValue: (turn: number, names: string[], chances: number[]) =>
    `Throw ${turn}: ${names.map((name, seat) => `${isolate(name)} ${percent(chances[seat] ?? 0)}`).join(", ")}`,

  splitTitle: "What decided it",
  allLuck:
    "This game has no choices, so nobody played well or badly. Even with fair dice, one player’s chance must climb " +
    "to 100% and the others’ fall to nothing.",
  luckAndSkill:
    "A point is 1% of the chance of winning. Choices are held against the best ones, so at best they cost 0. " +
    "“Others” are the other players, and the clock or a stand-in when it took a player’s place.",
  parts: { dice: "The dice", choices: "Own choices", others: "Others" },
  signed,
  fromTo: ({ start, result }: Split) => `from ${start}% to ${result}%`,
  summary: ({ dice, choices, others }: Split, someoneLeft: boolean) =>
    [
      `${describeDice(dice)}.`,
      choices !== 0 && `Missing better moves cost ${Math.abs(choices)}.`,
      others !== 0 && `${describeOthers(others, someoneLeft)}.`,
    ]
      .filter(Boolean)
      .join(" "),
  decisions: ({ decisions, best_choices, gained }: PlayerReview) =>
    `Chose the best move ${best_choices} of ${counted(decisions, "time")}.${describeGain(gained)}`,
  tally: ({ throws, meanFace, expectedFace, ladders, snakes }: Tally) =>
    `${counted(throws, "throw")}, averaging ${number(meanFace)} a die (${number(expectedFace)} in the long run). ` +
    `${counted(ladders, "ladder")} and ${counted(snakes, "snake")}.`,

  turningPoints: "Turning points",
  throwNumber: (turn: number) => `Throw ${turn + 1}`,
  causes: { dice: "the dice", choice: "a choice" } satisfies Record<TurningPoint["cause"], string>,
  swing: (swing: number) => signed(Math.round(100 * swing)),

  slips: "Better choices",
  moreSlips: (count: number) => `Show ${number(count)} more`,
  cost: (cost: number) => signed(-Math.max(0.1, 100 * cost)),
  slip: ({ played, better }: Slip) => `Took ${describeWay(played)}. Better: ${describeWay(better)}.`,
  slipCaption: (thrown: string, { played, better }: Slip) =>
    `${thrown} and took ${describeWay(played)} (${percent(played.chance)}). ` +
    `Better: ${describeWay(better)} (${percent(better.chance)}).`,
  slipHeading: (turn: number) => `Choice on throw ${turn + 1}`,
  played: "played",
  better: "better",
};
