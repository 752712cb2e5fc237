import type { Mode, Wish } from "../api/queue";
import { messages } from "../i18n/messages";
import { isolate, listed } from "./format";

const t = messages("queue");

export const queueText = {
  ...t.plain(),
  modes: { classic: t("classic"), ranked: t("ranked") } satisfies Record<Mode, string>,
  modeHints: { classic: t("classicHint"), ranked: t("rankedHint") } satisfies Record<Mode, string>,

  wish: ({ mode, seats }: Wish) => t("wish", { mode, seats }),
  party: (names: string[]) => t("party", { names: listed(names.map(isolate)) }),
  awaited: (names: string[]) => t("awaited", { names: listed(names.map(isolate)), count: names.length }),
  left: (names: string[]) => t("left", { names: listed(names.map(isolate)), count: names.length }),
  waiting: (count: number) => t("waiting", { count: Math.max(1, count) }),

  startsWithin: (seconds: number) => t("startsWithin", { seconds }),
};
