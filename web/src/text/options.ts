import { ITEM_SPENT } from "../api/items";
import type { Board, CellEffect, Jump, Option } from "../api/types";
import { cameToRest } from "../live/moves";
import { itemsText } from "./items";

const JUMPS: Record<Jump["kind"], string> = {
  ladder: "up a ladder to",
  snake: "down a snake to",
  portal: "through a portal to",
};

const EFFECTS: Record<CellEffect, string> = {
  power_up: "a power-up cell",
  bonus_roll: "throw again",
  skip_turn: "miss a round",
};

function describeCost({ item }: Option): string {
  if (!item) return "Free";
  const spending = `Spend your ${itemsText.name(ITEM_SPENT[item])}`;
  return item === ITEM_SPENT[item] ? spending : `${spending} for ${itemsText.spendLabel(item).toLowerCase()}`;
}

function describeWay(option: Option, board: Board): string {
  if (option.outcome === "overshoot") return `too many, so stay on ${option.to}`;
  if (option.steps === 0) return `stay on ${option.to || "the start"}`;
  const effect = cameToRest(option) ? board.cells[option.to] : undefined;
  return [
    `move ${option.steps} to ${option.landed}`,
    ...option.via.map((jump) => `${JUMPS[jump.kind]} ${jump.to}`),
    option.outcome === "won" ? "the finish" : effect && EFFECTS[effect],
  ]
    .filter(Boolean)
    .join(", ");
}

/** A few letters for the board, where the item's picture may hide the snake or ladder under it. */
export function tagOption({ item, landed, to }: Option): string {
  const jump = to !== landed && `${to > landed ? "↑" : "↓"}${to}`;
  return [!item && "free", jump].filter(Boolean).join(" ");
}

/** What an option costs and where it leads, in full. */
export const describeOption = (option: Option, board: Board) =>
  `${describeCost(option)}: ${describeWay(option, board)}`;
