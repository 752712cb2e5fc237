import { useEffect, useState, useSyncExternalStore } from "react";
import type { Snapshot } from "../api/types";
import { moveAt, type Move } from "../live/moves";
import type { Beat } from "./choreography";
import { finishBeat, follow, type Playhead } from "./playhead";

/** What is on show, which may trail the game by a few moves. */
export interface Scene {
  positions: number[];
  /** Whose move is being shown or, between moves, awaited. */
  activeSeat: number | null;
  /** The number of turns shown in full. */
  shown: number;
  /** Null when the picture has caught up. */
  beat: Beat | null;
  /** The move whose dice are on the table. */
  move: Move | undefined;
}

export type Present = Pick<Snapshot, "board" | "turn" | "next_seat"> & { positions: number[] };

const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function onMotionPreference(notify: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener("change", notify);
  return () => query.removeEventListener("change", notify);
}

/** Plays moves one after another up to the present. A change of `take` cuts straight there. */
export function useScene(present: Present, moves: Move[], take: number): Scene {
  const reducedMotion = useSyncExternalStore(onMotionPreference, () => matchMedia(REDUCED_MOTION).matches);
  const [stored, setPlayhead] = useState<Playhead>({ take, shown: present.turn, beats: [] });
  const animate = !reducedMotion && !document.hidden;
  const playhead = follow(stored, { moves, turns: present.turn, boardSize: present.board.size, take, animate });
  if (playhead !== stored) setPlayhead(playhead);

  const beat = playhead.beats[0] ?? null;
  useEffect(() => {
    if (!beat) return;
    const timer = setTimeout(() => setPlayhead(finishBeat), beat.ms);
    return () => clearTimeout(timer);
  }, [beat]);

  const { shown } = playhead;
  const move = moveAt(moves, beat ? shown : shown - 1);
  if (beat && move) return { positions: beat.positions, activeSeat: move.seat, shown, beat, move };
  return { positions: present.positions, activeSeat: present.next_seat, shown, beat: null, move };
}
