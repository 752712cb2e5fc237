import type { Mode, Wish } from "../api/queue";
import { messages } from "../i18n/messages";
import type en from "../locales/en/queue.json";
import { isolate, listed } from "./format";

const t = messages<typeof en>("queue");

export const queueText = {
  title: t("title"),
  seats: t("seats"),
  modes: { classic: t("classic"), ranked: t("ranked") } satisfies Record<Mode, string>,
  modeHints: { classic: t("classicHint"), ranked: t("rankedHint") } satisfies Record<Mode, string>,
  find: t("find"),
  findAnother: t("findAnother"),

  looking: t("looking"),
  wish: ({ mode, seats }: Wish) => t("wish", { mode, seats }),
  party: (names: string[]) => t("party", { names: listed(names.map(isolate)) }),
  waiting: (count: number) => t("waiting", { count: Math.max(1, count) }),
  playBots: t("playBots"),
  playBotsHint: t("playBotsHint"),
  occupied: t("occupied"),
  occupiedReason: t("occupiedReason"),
  toGame: t("toGame"),

  starting: t("starting"),
  tableStarting: t("tableStarting"),
  startsWithin: (seconds: number) => t("startsWithin", { seconds }),
};
