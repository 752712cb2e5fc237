import type { Jump } from "../api/types";
import { listed } from "./format";

const named = ({ kind, from, to }: Jump) => `the ${kind} from ${from} to ${to}`;
export const asSentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** `brief` stands on the board, and `message` in the list beneath it. */
const wording = (brief: string, message: string) => ({ brief, message: asSentence(message) });

export const mistakeText = {
  offTheBoard: (jump: Jump, size: number) =>
    wording("Leads off the board", `${named(jump)} is off the board, whose cells are 1 to ${size}`),
  goesNowhere: (jump: Jump) => wording("Goes nowhere", `the ${jump.kind} on ${jump.from} ends where it starts`),
  wrongWay(jump: Jump) {
    const way = jump.kind === "ladder" ? "up" : "down";
    return wording(`A ${jump.kind} must go ${way}`, `${named(jump)} must go ${way}. Swap its ends, or change its kind`);
  },
  startsOnFinish: (jump: Jump) =>
    wording("Nothing can start on the finish", `${named(jump)} would take a token off the finish`),
  sharedStart: (cell: number, jumps: Jump[]) =>
    wording(
      "Only one jump can start here",
      `${listed(jumps.map(named))} start on the same cell, ${cell}. Only one can`,
    ),
  loop: (jumps: Jump[]) =>
    wording("These go round for ever", `${listed(jumps.map(named))} go round in a circle for ever`),
  effectUnderJump: (cell: number, jump: Jump) =>
    wording("Nobody stops here", `cell ${cell} cannot be special, because ${named(jump)} starts there`),
  effectOnFinish: (cell: number) =>
    wording("The finish cannot be special", `cell ${cell} is the finish, so it cannot be special`),
  cellOffTheBoard: (cell: number, size: number) =>
    wording("", `cell ${cell} is special or has a text, but the board ends at ${size}. Clear it under Cells`),
};
