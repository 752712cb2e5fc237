import type { Cue } from "./cues";
import { notesOf, type Note } from "./score";

const MIDDLE_C_HZ = 261.63;
const VOLUME = 0.2;
const ATTACK_SECONDS = 0.006;
/** An exponential ramp cannot reach nought. */
const SILENCE = 0.001;

const hertz = (pitch: number) => MIDDLE_C_HZ * 2 ** (pitch / 12);

function pluck(context: BaseAudioContext, { at, length, pitch, to, wave = "sine", loudness = 1 }: Note): void {
  const start = context.currentTime + at;
  const end = start + ATTACK_SECONDS + length;
  const tone = new OscillatorNode(context, { type: wave });
  tone.frequency.setValueAtTime(hertz(pitch), start);
  if (to !== undefined) tone.frequency.exponentialRampToValueAtTime(hertz(to), end);

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * loudness, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(end);
}

export function perform(context: BaseAudioContext, cue: Cue): void {
  for (const note of notesOf(cue)) pluck(context, note);
}
