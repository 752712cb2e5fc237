import type { Item, Spend } from "../api/types";
import { messages } from "../i18n/messages";
import { listed } from "./format";

const t = messages("items");

const nameOf = (item: Item) => t(`name.${item}`);

export const itemsText = {
  ...t.plain(),
  name: nameOf,
  line: (item: Item, facesOnDie: number) => t(`line.${item}`, { faces: facesOnDie }),
  spendLabel: (spend: Spend) => t(`spend.${spend ?? "free"}`),
  hand: (hand: Item[]) => t("hand", { count: hand.length, items: listed(hand.map(nameOf)) }),
  gained: (item: Item) => t(`gained.${item}`),
  flipMakes: (steps: number) => t("flipMakes", { steps }),
};
