import { useEffect, useState, useSyncExternalStore } from "react";
import type { Item, Snapshot, Throw, Thrown } from "../api/types";
import { moveAt, type Move } from "../live/moves";
import { useSettings, type Settings } from "../settings/settings";
import type { Beat } from "./choreography";
import { finishBeat, follow, type Playhead } from "./playhead";

/** What is on show, which may trail the game by a few moves. */
export interface Scene {
  positions: number[];
  hands: Item[][];
  /** Whose move is being shown or, between moves, awaited. */
  activeSeat: number | null;
  /** The number of turns shown in full. */
  shown: number;
  /** Null when the picture has caught up. */
  beat: Beat | null;
  /** The move being shown, or else the last one. */
  move: Move | undefined;
  /** The throw whose dice are on the table. */
  dice: Throw | undefined;
  /** The choice that is awaited, once the picture has reached it. */
  choice: Thrown | null;
}

export type Present = Pick<Snapshot, "board" | "turn" | "next_seat" | "seats" | "thrown"> & { positions: number[] };

const PACES: Record<Settings["speed"], number> = { slow: 1.7, normal: 1, fast: 0.5, instant: 0 };
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

function onMotionPreference(notify: () => void): () => void {
  const query = matchMedia(REDUCED_MOTION);
  query.addEventListener("change", notify);
  return () => query.removeEventListener("change", notify);
}

/** Plays moves one after another up to the present. A change of `take` cuts straight there. */
export function useScene(present: Present, moves: Move[], take: number): Scene {
  const reducedMotion = useSyncExternalStore(onMotionPreference, () => matchMedia(REDUCED_MOTION).matches);
  const { board, turn, positions, thrown } = present;
  const waiting = thrown ? { thrown, positions } : undefined;
  const [stored, setPlayhead] = useState<Playhead>({ take, shown: turn, beats: [], thrown: waiting?.thrown });
  const { speed } = useSettings();
  const pace = reducedMotion || document.hidden ? 0 : PACES[speed];
  const playhead = follow(stored, { moves, turns: turn, waiting, boardSize: board.size, take, pace });
  if (playhead !== stored) setPlayhead(playhead);

  const beat = playhead.beats[0] ?? null;
  useEffect(() => {
    if (!beat) return;
    const timer = setTimeout(() => setPlayhead(finishBeat), beat.ms);
    return () => clearTimeout(timer);
  }, [beat]);

  const { shown } = playhead;
  const hands = moveAt(moves, shown)?.handsBefore ?? present.seats.map((seat) => seat.hand);
  const move = moveAt(moves, beat ? shown : shown - 1);
  const dice = playhead.thrown ?? move;
  const common = { hands, shown, move, dice };
  if (beat && dice) return { ...common, positions: beat.positions, activeSeat: dice.seat, beat, choice: null };
  return { ...common, positions, activeSeat: present.next_seat, beat: null, choice: thrown };
}
