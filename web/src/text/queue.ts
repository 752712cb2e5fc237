import type { Mode, Wish } from "../api/queue";
import { counted, isolate, listed, number } from "./format";

const MODES: Record<Mode, string> = { classic: "Classic", ranked: "Ranked" };

export const queueText = {
  title: "Quick play online",
  seats: "Players",
  modes: MODES,
  modeHints: { classic: "pure luck", ranked: "power-ups, rated" } satisfies Record<Mode, string>,
  find: "Find a game",
  findAnother: "Find another game",

  looking: "Looking for players…",
  wish: ({ mode, seats }: Wish) => `${MODES[mode]} game for ${seats}`,
  party: (names: string[]) => `Together with ${listed(names.map(isolate))}, who must accept first.`,
  waiting: (count: number) =>
    count > 1 ? `${number(count)} people are waiting, you included.` : "You are the only one waiting so far.",
  playBots: "Play bots instead",
  playBotsHint: "starts now, and is not rated",
  occupied: "You already have a public game",
  occupiedReason: "Finish it or leave it before you look for another.",
  toGame: "Go to your game",

  starting: "Game found. Starting…",
  startsWithin: (seconds: number) => `It starts when everyone is here, or in ${counted(seconds, "second")}.`,
};
