import type { Board, Dice, Rules } from "../api/types";
import { ITEMS } from "../api/items";
import { counted } from "./format";
import { itemsText } from "./items";

export const rulesText = {
  title: "House rules",
  diceCount: "Dice",
  faces: "Faces on a die",
  weights: "Crooked dice",
  weightsHint: "One whole number a face, such as 1 1 1 1 1 3. Leave it empty for fair dice.",
  badWeights: "The weights of crooked dice must be whole numbers, separated by spaces or commas.",
  finish: "A throw past the finish",
  finishChoices: { exact: "Is wasted", bounce: "Bounces back", pass: "Wins" },
  extraTurn: "Throw again on",
  extraTurnChoices: { six: "A six", doubles: "Doubles", none: "Nothing" },
  maxStreak: "Lose a lucky streak after",
  maxStreakChoice: (throws: number) => (throws === 0 ? "No limit" : `${throws} in a row`),
  switches: {
    six_to_start: { label: "Six to start", hint: "A token enters the board only on a six." },
    chain_jumps: { label: "Chain jumps", hint: "A snake or ladder that ends on another carries on." },
    bump: { label: "Bumping", hint: "Landing on other tokens sends them back to the start." },
    rank_all: { label: "Play for every place", hint: "The game goes on until one player is left." },
  },
};

function describeDice({ count, faces, weights }: Dice): string {
  const dice = `Throw ${counted(count, "die", "dice")}${faces === 6 ? "" : ` with ${faces} faces`}.`;
  const crooked = weights?.some((weight) => weight !== weights[0]);
  return crooked ? `${dice} The dice are crooked, with weights ${weights?.join(", ")}.` : dice;
}

function describeFinish({ finish, dice }: Rules, size: number): string {
  if (finish === "pass") return `Reach or pass ${size} to win.`;
  if (finish === "bounce") return `Land exactly on ${size} to win. Throw too much and you bounce back.`;
  const oneDie = dice.count > 1 ? " With fewer steps left than dice, you throw one die." : "";
  return `Land exactly on ${size} to win. Throw too much and you stay put.${oneDie}`;
}

function describeExtraTurn({ extra_turn, max_streak }: Rules): string | false {
  if (extra_turn === "none") return false;
  const again = `${extra_turn === "six" ? "A six gives" : "Doubles give"} another throw`;
  return max_streak === 0 ? `${again}.` : `${again}, but ${max_streak} in a row take you back to where you were.`;
}

function describePowerUps({ power_ups, dice }: Rules, hasCells: boolean): (string | false)[] {
  if (!power_ups) return [hasCells && "The lightning cells do nothing, as power-ups are off."];
  return [
    "You start with one of each item. After seeing your throw, you may spend one.",
    ...ITEMS.map((item) => `${itemsText.name(item)}: ${itemsText.line(item, dice.faces)}`),
    "No item helps when the throw itself lands on a snake.",
    hasCells && "Stop on lightning to pick up an item, unless you hold three.",
  ];
}

function describeClock(turnSeconds: number): string {
  if (turnSeconds === 0) return "There is no clock.";
  return `After ${counted(turnSeconds, "second")} the clock throws for you. Three times in a row and you are out.`;
}

/** The game in plain sentences, leaving out what cannot happen on this board. Only a room has `turnSeconds`. */
export function describeRules(board: Board, rules: Rules, turnSeconds?: number): string[] {
  const effects = Object.values(board.cells);
  return [
    `${describeDice(rules.dice)} Climb up ladders and slide down snakes.`,
    describeFinish(rules, board.size),
    describeExtraTurn(rules),
    ...describePowerUps(rules, effects.includes("power_up")),
    rules.six_to_start && rulesText.switches.six_to_start.hint,
    !rules.chain_jumps && "You take at most one snake or ladder in a move.",
    rules.bump && rulesText.switches.bump.hint,
    board.portals.length > 0 && "A portal takes you to the cell written on it.",
    effects.includes("bonus_roll") && "Stop on +1 to throw again.",
    effects.includes("skip_turn") && "Stop on an hourglass and you miss a round.",
    rules.rank_all && rulesText.switches.rank_all.hint,
    turnSeconds !== undefined && describeClock(turnSeconds),
  ].filter((line) => line !== false);
}
