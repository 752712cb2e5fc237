import type { Throw } from "../api/types";
import { moveAt, type Move } from "../live/moves";
import { choreograph, tumble, type Beat } from "./choreography";

/** With more moves than this waiting to be shown, the picture cuts to the present. */
export const MAX_BACKLOG = 4;

/** What there is to show. */
export interface Script {
  moves: Move[];
  /** The number of turns that have been played. */
  turns: number;
  /** A throw after those turns that waits for a choice, and where the tokens stand meanwhile. */
  waiting?: { thrown: Throw; positions: number[] };
  boardSize: number;
  /** A change here cuts to the present. */
  take: number;
  /** How long beats take, as a multiple of their usual time. At 0 nothing is animated. */
  pace: number;
}

/** How far the picture has got. */
export interface Playhead {
  take: number;
  /** The number of turns shown in full. */
  shown: number;
  /** What remains of the move being shown. */
  beats: Beat[];
  /** The dice of the next turn, if they were shown ahead of its move. They do not tumble again. */
  thrown?: Throw;
}

const atPace = (beat: Beat, pace: number): Beat => ({ ...beat, ms: beat.ms * pace });

/** With every move shown, all that can change is whether a throw waits for a choice. */
function followThrow(playhead: Playhead, { waiting, pace }: Script): Playhead {
  if (Boolean(waiting) === Boolean(playhead.thrown)) return playhead;
  const beats = waiting && pace > 0 ? [atPace(tumble(waiting.positions), pace)] : [];
  return { ...playhead, thrown: waiting?.thrown, beats };
}

/** Brings the playhead in line with the script. Returns the same object when there is nothing to do. */
export function follow(playhead: Playhead, script: Script): Playhead {
  const backlog = script.turns - playhead.shown;
  const sameTake = playhead.take === script.take;
  const midMove = playhead.beats.some((beat) => beat.kind !== "throw");
  if (sameTake && backlog === 0 && !midMove) return followThrow(playhead, script);

  const move = moveAt(script.moves, playhead.shown);
  if (!sameTake || script.pace === 0 || !move || backlog <= 0 || backlog > MAX_BACKLOG) {
    return { take: script.take, shown: script.turns, beats: [], thrown: script.waiting?.thrown };
  }
  if (playhead.beats.length > 0) return playhead;

  // The further behind, the faster, so that quick bots never leave the picture trailing.
  const beats = choreograph(move, script.boardSize)
    .filter((beat) => beat.kind !== "throw" || !playhead.thrown)
    .map((beat) => atPace(beat, script.pace / backlog));
  return { ...playhead, beats };
}

export function finishBeat(playhead: Playhead): Playhead {
  const [finished, ...beats] = playhead.beats;
  const endsMove = finished && finished.kind !== "throw" && beats.length === 0;
  return endsMove ? { take: playhead.take, shown: playhead.shown + 1, beats } : { ...playhead, beats };
}
