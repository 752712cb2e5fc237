import type { Item, Spend } from "../api/types";
import { messages } from "../i18n/messages";
import type en from "../locales/en/items.json";
import { listed } from "./format";

const t = messages<typeof en>("items");

const nameOf = (item: Item) => t(`name.${item}`);

export const itemsText = {
  title: t("title"),
  switchHint: t("switchHint"),
  name: nameOf,
  line: (item: Item, facesOnDie: number) => t(`line.${item}`, { faces: facesOnDie }),
  spendLabel: (spend: Spend) => t(`spend.${spend ?? "free"}`),
  hand: (hand: Item[]) => t("hand", { count: hand.length, items: listed(hand.map(nameOf)) }),
  gained: (item: Item) => t(`gained.${item}`),
  options: t("options"),
  stay: t("stay"),
  flipMakes: (steps: number) => t("flipMakes", { steps }),
  pick: t("pick"),
  noHelp: t("noHelp"),
};
