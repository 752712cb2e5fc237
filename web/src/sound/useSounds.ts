import { useEffect, useRef } from "react";
import { useSettings } from "../settings/settings";
import type { Scene } from "../stage/useScene";
import { cueOfBeat, cueOfMove } from "./cues";
import { play, switchOn } from "./speaker";

/** Plays the sounds of the moves on show, unless this device is muted. */
export function useSounds({ beat, shown, move }: Scene): void {
  const { sound } = useSettings();
  useEffect(() => (sound === "on" ? switchOn() : undefined), [sound]);

  useEffect(() => {
    if (beat) play(cueOfBeat(beat));
  }, [beat]);

  const before = useRef({ shown, staged: false });
  useEffect(() => {
    const shownAtOnce = shown === before.current.shown + 1 && !before.current.staged;
    if (shownAtOnce && move && !beat) play(cueOfMove(move));
    before.current = { shown, staged: beat !== null };
  }, [shown, beat, move]);
}

/** Plays a cue whenever `name` becomes one. */
export function useChime(name: "turn" | "win" | "end" | null): void {
  useEffect(() => {
    if (name) play({ name });
  }, [name]);
}
