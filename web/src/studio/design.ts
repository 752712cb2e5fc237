import type { Playable } from "../api/boards";
import type { Board, CellEffect, CellPair, Jump, Rules } from "../api/types";
import { rulesDraftOf, rulesFrom, type RulesDraft } from "../room/draft";
import { CLASSIC_RULES } from "../room/standard";

export const MIN_SIZE = 10;
export const MAX_SIZE = 10_000;
export const MAX_COLUMNS = 100;
export const MAX_NAME_CHARACTERS = 80;
export const MAX_LABEL_CHARACTERS = 40;
export const JUMP_KINDS = ["ladder", "snake", "portal"] as const;
export const CELL_EFFECTS = ["bonus_roll", "skip_turn", "power_up"] as const;

/** A board and its rules while they are edited. Unlike a `Board`, it may hold mistakes. */
export interface Design extends RulesDraft, Pick<Board, "name" | "size" | "columns" | "numbering" | "cells"> {
  /** In the order of the table, which stays put when a jump changes its kind. */
  jumps: Jump[];
  labels: Record<string, string>;
}

export const BLANK_BOARD: Board = {
  name: "",
  size: 100,
  columns: 10,
  numbering: "zigzag",
  ladders: [],
  snakes: [],
  portals: [],
  cells: {},
};

const hasPowerUpCells = (cells: Board["cells"]) => Object.values(cells).includes("power_up");

/** A board that comes without rules gets the classic ones, with power-ups if it has cells for them. */
const defaultRules = ({ cells }: Board): Rules => ({ ...CLASSIC_RULES, power_ups: hasPowerUpCells(cells) });

export function designOf(board: Board, rules = defaultRules(board)): Design {
  const { name, size, columns, numbering, cells, labels = {} } = board;
  const jumps = JUMP_KINDS.flatMap((kind) => board[`${kind}s`].map(([from, to]) => ({ kind, from, to })));
  return { name, size, columns, numbering, jumps, cells, labels, ...rulesDraftOf(rules) };
}

export function boardOf({ name, size, columns, numbering, jumps, cells, labels }: Design): Board {
  const pairs = (wanted: Jump["kind"]) =>
    jumps.filter(({ kind }) => kind === wanted).map(({ from, to }): CellPair => [from, to]);
  const written = Object.entries(labels)
    .map(([cell, text]) => [cell, text.trim()] as const)
    .filter(([, text]) => text !== "");
  return {
    name: name.trim(),
    size,
    columns,
    numbering,
    ladders: pairs("ladder"),
    snakes: pairs("snake"),
    portals: pairs("portal"),
    cells,
    ...(written.length > 0 && { labels: Object.fromEntries(written) }),
  };
}

export const playableOf = (design: Design): Playable => ({ board: boardOf(design), rules: rulesFrom(design) });

export const jumpKey = ({ kind, from, to }: Jump) => `${kind} ${from} ${to}`;

export const isDrawable = ({ from, to }: Jump, size: number) =>
  from !== to && Math.min(from, to) >= 1 && Math.max(from, to) <= size;

/** The board without the jumps that have no picture, or the same picture as another. */
export function pictureOf(design: Design): Board {
  const drawable = design.jumps.filter((jump) => isDrawable(jump, design.size));
  return boardOf({ ...design, jumps: [...new Map(drawable.map((jump) => [jumpKey(jump), jump])).values()] });
}

/** Cuts text to a length, and drops the control and direction characters that the server refuses. */
export function plainText(text: string, maxCharacters: number): string {
  const plain = text.replace(/[\p{Cc}\u2028\u2029]/gu, " ").replace(/[\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "");
  return [...plain].slice(0, maxCharacters).join("");
}

function withEntry<Value>(entries: Record<string, Value>, cell: number, value: Value | null): Record<string, Value> {
  const changed = { ...entries };
  if (value === null) delete changed[cell];
  else changed[cell] = value;
  return changed;
}

/** The first power-up cell turns power-ups on, as it would do nothing otherwise. */
export function withEffect(design: Design, cell: number, effect: CellEffect | null): Design {
  const isFirstPowerUp = effect === "power_up" && !hasPowerUpCells(design.cells);
  const rules = isFirstPowerUp ? { ...design.rules, power_ups: true } : design.rules;
  return { ...design, rules, cells: withEntry(design.cells, cell, effect) };
}

export function withLabel(design: Design, cell: number, text: string): Design {
  return { ...design, labels: withEntry(design.labels, cell, plainText(text, MAX_LABEL_CHARACTERS) || null) };
}

export const withEmptyCell = (design: Design, cell: number) => withLabel(withEffect(design, cell, null), cell, "");

/** Replaces the jump at an index, adds one at the index after the last, or removes one given null. */
export function withJump(design: Design, index: number, jump: Jump | null): Design {
  return {
    ...design,
    jumps: [...design.jumps.slice(0, index), ...(jump ? [jump] : []), ...design.jumps.slice(index + 1)],
  };
}

const squareColumns = (size: number) => Math.ceil(Math.sqrt(size));

/** A square board stays square. What falls off a smaller one is kept, and shows as a mistake. */
export function withSize(design: Design, size: number): Design {
  const columns = design.columns === squareColumns(design.size) ? squareColumns(size) : design.columns;
  return { ...design, size, columns };
}
