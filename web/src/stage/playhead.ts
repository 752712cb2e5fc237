import { moveAt, type Move } from "../live/moves";
import { choreograph, type Beat } from "./choreography";

/** With more moves than this waiting to be shown, the picture cuts to the present. */
export const MAX_BACKLOG = 4;

/** What there is to show. */
export interface Script {
  moves: Move[];
  /** The number of turns that have been played. */
  turns: number;
  boardSize: number;
  /** A change here cuts to the present. */
  take: number;
  animate: boolean;
}

/** How far the picture has got. */
export interface Playhead {
  take: number;
  /** The number of turns shown in full. */
  shown: number;
  /** What remains of the move being shown. */
  beats: Beat[];
}

/** Brings the playhead in line with the script. Returns the same object when there is nothing to do. */
export function follow(playhead: Playhead, script: Script): Playhead {
  const backlog = script.turns - playhead.shown;
  const sameTake = playhead.take === script.take;
  if (sameTake && backlog === 0 && playhead.beats.length === 0) return playhead;

  const move = moveAt(script.moves, playhead.shown);
  if (!sameTake || !script.animate || !move || backlog <= 0 || backlog > MAX_BACKLOG) {
    return { take: script.take, shown: script.turns, beats: [] };
  }
  if (playhead.beats.length > 0) return playhead;

  // The further behind, the faster, so that quick bots never leave the picture trailing.
  const beats = choreograph(move, script.boardSize).map((beat) => ({ ...beat, ms: beat.ms / backlog }));
  return { ...playhead, beats };
}

export function finishBeat({ take, shown, beats }: Playhead): Playhead {
  return { take, shown: beats.length === 1 ? shown + 1 : shown, beats: beats.slice(1) };
}
