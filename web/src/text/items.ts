import type { Item, Spend } from "../api/types";
import { listed } from "./format";

type Spent = NonNullable<Spend>;

const ITEMS: Record<Item, { name: string; line: (facesOnDie: number) => string }> = {
  nudge: { name: "Nudge", line: () => "Move one more, or one less." },
  flip: { name: "Flip", line: (facesOnDie) => `Turn the dice over: 1 becomes ${facesOnDie}.` },
  double: { name: "Double", line: () => "Move twice as far." },
};

const SPEND_LABELS: Record<Spent, string> = {
  nudge_up: "One more",
  nudge_down: "One less",
  flip: "Flip",
  double: "Double",
};

const SPENT: Record<Spent, string> = {
  nudge_up: "nudged it up",
  nudge_down: "nudged it down",
  flip: "flipped it",
  double: "doubled it",
};

export const itemsText = {
  title: "Power-ups",
  switchHint: "See your throw, then choose whether to spend an item on it.",
  name: (item: Item) => ITEMS[item].name,
  line: (item: Item, facesOnDie: number) => ITEMS[item].line(facesOnDie),
  spendLabel: (spend: Spend) => (spend ? SPEND_LABELS[spend] : "Free"),
  spent: (spend: Spent) => SPENT[spend],
  hand: (hand: Item[]) => `Holds ${listed(hand.map((item) => ITEMS[item].name)) || "no items"}`,
  gained: (item: Item) => `Picked up a ${ITEMS[item].name}!`,
  options: "Your choices",
  stay: "Stay",
  flipMakes: (steps: number) => `Flip turns the dice over to ${steps}.`,
  pick: "Pick a move.",
  noHelp: "Items can’t help when the throw hits a snake.",
};
