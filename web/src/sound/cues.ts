import type { Jump } from "../api/types";
import type { Move } from "../live/moves";
import type { Beat } from "../stage/choreography";

export type Cue =
  | { name: "turn" | "win" | "end" | "blocked" }
  | { name: "dice" | "return" | Jump["kind"]; ms: number }
  | { name: "steps"; ms: number; count: number };

/** The length of a sound that has no animation to keep time with. */
const UNSTAGED_MS = 400;

export function cueOfBeat(beat: Beat): Cue {
  switch (beat.kind) {
    case "throw":
      return { name: "dice", ms: beat.ms };
    case "hop":
      return { name: "steps", ms: beat.ms, count: beat.cells.length };
    case "shake":
      return { name: "blocked" };
    default:
      return { name: beat.kind, ms: beat.ms };
  }
}

/** One sound for a move that was shown all at once. */
export const cueOfMove = ({ via }: Move): Cue => ({ name: via[0]?.kind ?? "dice", ms: UNSTAGED_MS });
