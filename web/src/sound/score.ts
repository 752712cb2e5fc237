import type { Cue } from "./cues";

/** A plucked tone. Times are in seconds, and pitches in semitones above middle C. */
export interface Note {
  at: number;
  length: number;
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  wave?: OscillatorType;
  loudness?: number;
}

/** Any run of these notes sounds sweet, so sounds that overlap never clash. */
const PENTATONIC = [0, 2, 4, 7, 9];
const MAX_STEPS = 12;
/** When a die knocks, as shares of its tumble. The bounces come quicker as it settles. */
const KNOCKS = [0, 0.27, 0.49, 0.67, 0.8, 0.9];

const degree = (index: number) => 12 * Math.floor(index / PENTATONIC.length) + PENTATONIC[index % PENTATONIC.length]!;

function tune(pitches: number[], spacing: number, length: number, wave: OscillatorType = "triangle"): Note[] {
  return pitches.map((pitch, index) => ({ at: index * spacing, length, pitch, wave }));
}

function rising(count: number, seconds: number, first: number, length: number): Note[] {
  const pitches = Array.from({ length: count }, (_, index) => degree(first + index));
  return tune(pitches, seconds / count, length);
}

export function notesOf(cue: Cue): Note[] {
  const seconds = "ms" in cue ? cue.ms / 1000 : 0;
  switch (cue.name) {
    case "dice":
      return KNOCKS.map((share, index) => ({
        at: share * seconds,
        length: 0.035,
        pitch: index % 2 === 0 ? 22 : 27,
        to: 2,
        wave: "square",
        loudness: 0.4 * (1 - share / 2),
      }));
    case "steps":
      return rising(Math.min(MAX_STEPS, cue.count), seconds, 2, 0.09);
    case "ladder":
      return rising(8, seconds, 5, 0.25);
    case "snake":
      return [
        { at: 0, length: 1.4 * seconds, pitch: 21, to: -14, wave: "triangle" },
        { at: 0, length: 1.4 * seconds, pitch: 21.6, to: -13.4, wave: "sawtooth", loudness: 0.2 },
      ];
    case "portal":
      return [
        { at: 0, length: seconds / 2, pitch: 0, to: 31 },
        { at: seconds / 2, length: seconds / 2, pitch: 31, to: 7 },
      ];
    case "return":
      return [{ at: 0, length: seconds, pitch: 12, to: -12, wave: "triangle" }];
    case "blocked":
      return tune([-3, -5], 0.13, 0.16);
    case "turn":
      return tune([19, 24], 0.12, 0.45, "sine");
    case "end":
      return tune([12, 7, 4, 0], 0.18, 0.5);
    case "win":
      return [
        ...tune([7, 12, 16, 19, 16, 19], 0.13, 0.22),
        ...[12, 16, 19, 24].map((pitch) => ({ at: 0.85, length: 1.3, pitch })),
      ];
  }
}
