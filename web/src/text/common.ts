import { Refusal } from "../api/http";
import { messages } from "../i18n/messages";

const t = messages("common");

function anyWordOf(list: string): string {
  const words = list.split(" ");
  return words[Math.floor(Math.random() * words.length)]!;
}

export const commonText = {
  ...t.plain(),
  product: "Serpentine",
  suggestName: () => t("suggestedName", { mood: anyWordOf(t("moods")), animal: anyWordOf(t("animals")) }),
  failure: (error: unknown) => (error instanceof Refusal ? error.message : t("unreachable")),
};
