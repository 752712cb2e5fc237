// The mistakes that need no knowledge of the dice, found at once and all together. The server has the last word.
import type { Playable } from "../api/boards";
import { Refusal } from "../api/http";
import type { Jump } from "../api/types";
import { weightsAreReadable } from "../room/draft";
import { mistakeText } from "../text/mistakes";
import { rulesText } from "../text/rules";
import { studioText } from "../text/studio";
import { playableOf, type Design } from "./design";

export interface Mistake {
  brief: string;
  message: string;
  cells: number[];
  /** The rows of the table that it concerns. */
  jumps?: Jump[];
}

type Starts = Map<number, Jump[]>;

const startsOf = ({ kind, from, to }: Jump) => (kind === "portal" ? [from, to] : [from]);

function mistakeIn(jump: Jump, size: number): Mistake | null {
  const { kind, from, to } = jump;
  const where = { cells: [from, to], jumps: [jump] };
  if (Math.min(from, to) < 1 || Math.max(from, to) > size) return { ...mistakeText.offTheBoard(jump, size), ...where };
  if (from === to) return { ...mistakeText.goesNowhere(jump), ...where, cells: [from] };
  if (kind === (to < from ? "ladder" : "snake")) return { ...mistakeText.wrongWay(jump), ...where };
  if (startsOf(jump).includes(size)) return { ...mistakeText.startsOnFinish(jump), ...where, cells: [size] };
  return null;
}

function byStart(jumps: Jump[]): Starts {
  const starts: Starts = new Map();
  for (const jump of jumps) {
    for (const cell of startsOf(jump)) starts.set(cell, [...(starts.get(cell) ?? []), jump]);
  }
  return starts;
}

function sharedStarts(starts: Starts): Mistake[] {
  return [...starts]
    .filter(([, jumps]) => jumps.length > 1)
    .map(([cell, jumps]) => ({ ...mistakeText.sharedStart(cell, jumps), cells: [cell], jumps }));
}

/** Arriving through a portal ends a move, so only snakes and ladders can form a loop. */
function loops(starts: Starts): Mistake[] {
  const onward = (cell: number) => starts.get(cell)?.find(({ kind }) => kind !== "portal");
  const seen = new Set<Jump>();
  const found: Mistake[] = [];
  for (const cell of starts.keys()) {
    const path: Jump[] = [];
    let jump = onward(cell);
    for (; jump && !seen.has(jump); jump = onward(jump.to)) {
      seen.add(jump);
      path.push(jump);
    }
    if (!jump || !path.includes(jump)) continue;
    const jumps = path.slice(path.indexOf(jump));
    found.push({ ...mistakeText.loop(jumps), cells: jumps.map(({ from }) => from), jumps });
  }
  return found;
}

function mistakeOn(cell: number, { size, cells }: Design, starts: Starts): Mistake | null {
  const jump = starts.get(cell)?.[0];
  if (cell > size) return { ...mistakeText.cellOffTheBoard(cell, size), cells: [] };
  if (!cells[cell]) return null;
  if (cell === size) return { ...mistakeText.effectOnFinish(cell), cells: [cell] };
  return jump ? { ...mistakeText.effectUnderJump(cell, jump), cells: [cell], jumps: [jump] } : null;
}

/** The cells that are special or have a text, in order. */
export const markedCells = ({ cells, labels }: Design) => Object.keys({ ...cells, ...labels }).map(Number);

export function findMistakes(design: Design): Mistake[] {
  const inJumps = design.jumps.map((jump) => mistakeIn(jump, design.size));
  const starts = byStart(design.jumps.filter((_, index) => !inJumps[index]));
  return [
    ...inJumps,
    ...sharedStarts(starts),
    ...loops(starts),
    ...markedCells(design).map((cell) => mistakeOn(cell, design, starts)),
    weightsAreReadable(design.weights) ? null : { brief: "", message: rulesText.badWeights, cells: [] },
  ].filter((mistake) => mistake !== null);
}

/** The design as the server takes it, unless it has mistakes that are already on show. */
export function checked(design: Design): Playable {
  if (findMistakes(design).length > 0) throw new Refusal("bad_request", studioText.mistakesFirst);
  return playableOf(design);
}
