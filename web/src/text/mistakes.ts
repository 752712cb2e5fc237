import type { Jump } from "../api/types";
import { messages, type KeyIn, type Values } from "../i18n/messages";
import { listed } from "./format";

const t = messages("mistakes");

export const asSentence = (text: string) =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?!।]$/.test(text) ? "" : ".");

const named = (jump: Jump) => t("jump", { ...jump });
const about = (jump: Jump) => ({ ...jump, jump: named(jump) });

type Explained<Key = KeyIn<"mistakes">> = Key extends `${infer Name}.brief` ? Name : never;

/** `brief` stands on the board, and `message` in the list beneath it. */
function wording<Key extends Explained>(key: Key, values: Values<"mistakes", Key | `${Key}.brief`>) {
  // The signature has checked the values of this key, which `t` cannot see through the type parameter.
  const checked = values as Values<"mistakes", Explained>;
  return { brief: t<`${Explained}.brief`>(`${key}.brief`, checked), message: asSentence(t<Explained>(key, checked)) };
}

export const mistakeText = {
  offTheBoard: (jump: Jump, size: number) => wording("offTheBoard", { ...about(jump), size }),
  goesNowhere: (jump: Jump) => wording("goesNowhere", about(jump)),
  wrongWay: (jump: Jump) => wording("wrongWay", about(jump)),
  startsOnFinish: (jump: Jump) => wording("startsOnFinish", about(jump)),
  sharedStart: (cell: number, jumps: Jump[]) => wording("sharedStart", { cell, jumps: listed(jumps.map(named)) }),
  loop: (jumps: Jump[]) => wording("loop", { jumps: listed(jumps.map(named)) }),
  effectUnderJump: (cell: number, jump: Jump) => wording("effectUnderJump", { ...about(jump), cell }),
  effectOnFinish: (cell: number) => wording("effectOnFinish", { cell }),
  cellOffTheBoard: (cell: number, size: number) => ({ brief: "", message: t("cellOffTheBoard", { cell, size }) }),
};
