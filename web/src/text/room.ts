import { messages } from "../i18n/messages";
import { isolate } from "./format";

const t = messages("room");

export const roomText = {
  ...t.plain(),
  boardSize: ({ size }: { size: number }) => t("boardSize", { size }),
  difficulties: { easy: t("easy"), medium: t("medium"), hard: t("hard") },
  surpriseLength: (turns: number) => t("surpriseLength", { turns: Math.round(turns) }),
  clockChoice: (seconds: number) => t("clockChoice", { seconds }),

  invitation: (code: string) => t("invitation", { code }),
  players: (seated: number, capacity: number) => t("players", { seated, capacity }),
  freeSeats: (count: number) => t("freeSeats", { count }),
  remove: (name: string) => t("remove", { name: isolate(name) }),
};
