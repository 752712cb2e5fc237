import type { PlayerReview, ReviewedOption, TurningPoint } from "../api/review";
import { messages } from "../i18n/messages";
import type { Slip, Split, Tally } from "../review/figures";
import { isolate, number, percent } from "./format";
import { sentences } from "./sentences";

const t = messages("review");

const signed = (points: number) => (points === 0 ? "0" : `${points < 0 ? "−" : "+"}${number(Math.abs(points))}`);

function describeWay(key: "took" | "betterWas", { item, to, chance }: ReviewedOption, withChance = false): string {
  return t(key, { way: t(`way.${item ?? "free"}`), cell: to, chance: withChance ? ` (${percent(chance)})` : "" });
}

function describeDice(dice: number): string {
  return dice === 0 ? t("diceEven") : t(dice > 0 ? "diceGave" : "diceTook", { points: Math.abs(dice) });
}

function describeGain(gained: number): string | false {
  const points = Math.round(100 * Math.abs(gained));
  return points > 0 && t(gained > 0 ? "gainedMore" : "gainedLess", { points });
}

export const reviewText = {
  ...t.plain(),
  chartValue(turn: number, names: string[], chances: number[]) {
    const each = names.map((name, seat) => `${isolate(name)} ${percent(chances[seat] ?? 0)}`);
    return t("chartValue", { turn, chances: each.join(", ") });
  },

  parts: t.plain("part"),
  signed,
  fromTo: ({ start, result }: Split) => t("fromTo", { start, result }),
  summary: ({ dice, choices, others }: Split, someoneLeft: boolean) =>
    sentences(
      describeDice(dice),
      choices !== 0 && t("choicesCost", { points: Math.abs(choices) }),
      others !== 0 && t(others > 0 ? "othersGave" : "othersTook", { points: Math.abs(others), someoneLeft }),
    ),
  decisions: ({ decisions, best_choices, gained }: PlayerReview) =>
    sentences(t("decisions", { best: best_choices, decisions }), describeGain(gained)),
  tally: ({ throws, meanFace, expectedFace, ladders, snakes }: Tally) =>
    t("tally", { throws, mean: number(meanFace), expected: number(expectedFace), ladders, snakes }),

  throwNumber: (turn: number) => t("throwNumber", { turn: turn + 1 }),
  causes: t.plain("cause") satisfies Record<TurningPoint["cause"], string>,
  swing: (swing: number) => signed(Math.round(100 * swing)),

  moreSlips: (count: number) => t("moreSlips", { count }),
  cost: (cost: number) => signed(-Math.max(0.1, 100 * cost)),
  slip: ({ played, better }: Slip) => sentences(describeWay("took", played), describeWay("betterWas", better)),
  slipCaption: (thrown: string, { played, better }: Slip) =>
    sentences(thrown, describeWay("took", played, true), describeWay("betterWas", better, true)),
  slipHeading: (turn: number) => t("slipHeading", { turn: turn + 1 }),
};
