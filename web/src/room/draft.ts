import { Refusal, type RoomSettings } from "../api/http";
import type { Rules } from "../api/types";
import { roomText } from "../text/room";
import { rulesText } from "../text/rules";

/** The form for a new room, as typed. */
export interface Draft {
  /** Null for the player's own board. */
  boardId: string | null;
  boardJson: string;
  seats: number;
  turnSeconds: number;
  rules: Rules;
  weights: string;
}

export const CLASSIC_DRAFT: Draft = {
  boardId: "classic",
  boardJson: "",
  seats: 4,
  turnSeconds: 30,
  weights: "",
  rules: {
    dice: { count: 1, faces: 6 },
    finish: "exact",
    extra_turn: "six",
    max_streak: 3,
    six_to_start: false,
    chain_jumps: true,
    bump: false,
    rank_all: false,
  },
};

function parseBoard(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal("bad_request", roomText.badJson((error as SyntaxError).message));
  }
}

function parseWeights(text: string): number[] | undefined {
  if (!/^[\d\s,]*$/.test(text)) throw new Refusal("bad_request", rulesText.badWeights);
  return text.match(/\d+/g)?.map(Number);
}

/** Refuses only what cannot be put into a request. Whether the game is playable is for the server to say. */
export function settingsFrom({ boardId, boardJson, seats, turnSeconds, rules, weights }: Draft): RoomSettings {
  return {
    board: boardId ?? parseBoard(boardJson),
    rules: { ...rules, dice: { ...rules.dice, weights: parseWeights(weights) } },
    seats,
    turn_seconds: turnSeconds,
  };
}
