// Apart from the form for a new room, since the home page needs these and none of that.
import type { BuiltInBoard, Rules } from "../api/types";

export const CLASSIC_RULES: Rules = {
  dice: { count: 1, faces: 6 },
  finish: "exact",
  extra_turn: "six",
  max_streak: 3,
  six_to_start: false,
  chain_jumps: true,
  bump: false,
  rank_all: false,
  power_ups: false,
};

/** The built-in board that suits a game with power-ups, or one without. */
export const standardBoard = (powerUps: boolean): BuiltInBoard => (powerUps ? "power" : "classic");
