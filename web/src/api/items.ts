import type { Item, Spend } from "./types";

/** In the order in which the seed draws them. Everyone starts with one of each. */
export const ITEMS: readonly Item[] = ["nudge", "flip", "double"];
export const HAND_LIMIT = 3;

export const ITEM_SPENT: Record<NonNullable<Spend>, Item> = {
  nudge_up: "nudge",
  nudge_down: "nudge",
  flip: "flip",
  double: "double",
};
