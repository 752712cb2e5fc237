import { ITEMS } from "../api/items";
import type { Board, Dice, Rules } from "../api/types";
import { messages } from "../i18n/messages";
import { itemsText } from "./items";

const t = messages("rules");

export const rulesText = {
  ...t.plain(),
  facesHint: (faces: number) => t("facesHint", { faces }),
  finishChoice: (finish: Rules["finish"]) => t("finishChoice", { finish }),
  finishHint: (finish: Rules["finish"]) => t("finishHint", { finish }),
  extraTurnChoice: (on: Rules["extra_turn"]) => t("extraTurnChoice", { on }),
  extraTurnHint: (on: Rules["extra_turn"]) => t("extraTurnHint", { on }),
  maxStreakChoice: (throws: number) => t("maxStreakChoice", { throws }),
  maxStreakHint: (throws: number) => t("maxStreakHint", { throws }),
  switches: {
    six_to_start: { label: t("sixToStart"), hint: t("sixToStartHint") },
    chain_jumps: { label: t("chainJumps"), hint: t("chainJumpsHint") },
    bump: { label: t("bump"), hint: t("bumpHint") },
    rank_all: { label: t("rankAll"), hint: t("rankAllHint") },
  },
  clockHint: (seconds: number) => t("clock", { seconds }),
};

const sentences = (...all: (string | false | undefined)[]) => all.filter(Boolean).join(" ");

function describeDice({ count, faces, weights }: Dice): string {
  const crooked = weights?.some((weight) => weight !== weights[0]) && t("crooked", { weights: weights.join(", ") });
  return sentences(t(faces === 6 ? "throwDice" : "throwOddDice", { count, faces }), crooked, t("climbAndSlide"));
}

function describeFinish({ finish, dice }: Rules, size: number): string {
  return sentences(t("toWin", { finish, size }), finish === "exact" && dice.count > 1 && t("lastDie"));
}

function describeExtraTurn({ extra_turn: on, max_streak: streak }: Rules): string | false {
  return on !== "none" && t(streak === 0 ? "again" : "againWithLimit", { on, streak });
}

function describePowerUps({ power_ups, dice }: Rules, hasCells: boolean): (string | false)[] {
  if (!power_ups) return [hasCells && t("lightningIdle")];
  return [
    t("items"),
    ...ITEMS.map((item) => t("item", { name: itemsText.name(item), effect: itemsText.line(item, dice.faces) })),
    t("snakeFirst"),
    hasCells && t("lightning"),
  ];
}

/** The game in plain sentences, leaving out what cannot happen on this board. Only a room has `turnSeconds`. */
export function describeRules(board: Board, rules: Rules, turnSeconds?: number): string[] {
  const effects = Object.values(board.cells);
  return [
    describeDice(rules.dice),
    describeFinish(rules, board.size),
    describeExtraTurn(rules),
    ...describePowerUps(rules, effects.includes("power_up")),
    rules.six_to_start && t("sixToStartHint"),
    !rules.chain_jumps && t("oneJump"),
    rules.bump && t("bumpHint"),
    board.portals.length > 0 && t("portal"),
    effects.includes("bonus_roll") && t("bonusRoll"),
    effects.includes("skip_turn") && t("skipTurn"),
    rules.rank_all && t("rankAllHint"),
    turnSeconds !== undefined && rulesText.clockHint(turnSeconds),
  ].filter((line) => line !== false);
}
