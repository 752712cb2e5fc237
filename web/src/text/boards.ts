import { messages } from "../i18n/messages";

const t = messages("boards");

const BUILT_IN = new Map([
  ["Classic", t("classic")],
  ["Little", t("little")],
  ["Power", t("power")],
]);

/** The server names its built-in boards in English. Any other name is its designer's, and is left alone. */
export const boardName = (name: string) => BUILT_IN.get(name) ?? name;
