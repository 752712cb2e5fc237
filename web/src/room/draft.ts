import { boardsApi, type SavedBoard, type Surprise } from "../api/boards";
import { Refusal, type RoomSettings } from "../api/http";
import { randomSeed } from "../api/random";
import type { Board, BuiltInBoard, Rules } from "../api/types";
import { importBoard, type Source } from "../files/source";
import { rulesText } from "../text/rules";
import { CLASSIC_RULES, standardBoard } from "./standard";

/** The house rules, as typed. */
export interface RulesDraft {
  rules: Rules;
  weights: string;
}

export type BoardChoice =
  | { kind: "built_in"; id: BuiltInBoard }
  | { kind: "saved"; id: string; board: Board }
  | { kind: "surprise" | "own"; id?: undefined };

/** The form for a new room, as typed. */
export interface Draft extends RulesDraft {
  choice: BoardChoice;
  source: Source;
  surprise: Surprise;
  seats: number;
  turnSeconds: number;
}

export function rulesDraftOf(rules: Rules): RulesDraft {
  const { weights, ...dice } = rules.dice;
  return { rules: { ...rules, dice }, weights: weights?.join(" ") ?? "" };
}

export const weightsAreReadable = (text: string) => /^[\d\s,]*$/.test(text);

export function rulesFrom({ rules, weights }: RulesDraft): Rules {
  if (!weightsAreReadable(weights)) throw new Refusal("bad_request", rulesText.badWeights);
  return { ...rules, dice: { ...rules.dice, weights: weights.match(/\d+/g)?.map(Number) } };
}

/** A saved board brings the rules that it was designed for. */
export function choosing({ id, board, rules }: SavedBoard): Partial<Draft> {
  return { choice: { kind: "saved", id, board }, ...rulesDraftOf(rules) };
}

const isBuiltIn = (choice: BoardChoice | undefined, id: string) => choice?.kind === "built_in" && choice.id === id;

/** Picking the power board turns power-ups on, and the switch swaps between that board and the classic one. */
export function revised(draft: Draft, changes: Partial<Draft>): Draft {
  const next = { ...draft, ...changes };
  if (isBuiltIn(changes.choice, standardBoard(true))) return { ...next, rules: { ...next.rules, power_ups: true } };

  const [was, is] = [Boolean(draft.rules.power_ups), Boolean(next.rules.power_ups)];
  const swaps = was !== is && isBuiltIn(next.choice, standardBoard(was));
  return swaps ? { ...next, choice: { kind: "built_in", id: standardBoard(is) } } : next;
}

export async function openingDraft(savedBoardId: string | null): Promise<Draft> {
  return {
    choice: { kind: "built_in", id: "classic" },
    source: "",
    surprise: { size: 100, difficulty: "medium", seed: randomSeed() },
    seats: 4,
    turnSeconds: 30,
    ...rulesDraftOf(CLASSIC_RULES),
    ...(savedBoardId && choosing(await boardsApi.read(savedBoardId))),
  };
}

async function boardFrom({ choice, source, surprise }: Draft, rules: Rules): Promise<BuiltInBoard | Board> {
  switch (choice.kind) {
    case "built_in":
      return choice.id;
    case "saved":
      return choice.board;
    case "own":
      return (await importBoard(source)).board;
    case "surprise":
      // The same seed gives the board that the form showed.
      return (await boardsApi.generate(surprise, rules)).board;
  }
}

/** Refuses only what cannot be put into a request. Whether the game is playable is for the server to say. */
export async function settingsFrom(draft: Draft): Promise<RoomSettings> {
  const rules = rulesFrom(draft);
  const saved_board = draft.choice.kind === "saved" ? draft.choice.id : undefined;
  return {
    board: await boardFrom(draft, rules),
    saved_board,
    rules,
    seats: draft.seats,
    turn_seconds: draft.turnSeconds,
  };
}

export interface DraftProps {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}
