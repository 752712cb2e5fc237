import { messages } from "../i18n/messages";

const t = messages("replay");

export const replayText = {
  ...t.plain(),
  progress: (shown: number, throws: number) => t("progress", { shown, throws }),
};
