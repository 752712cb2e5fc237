import type { Cue } from "./cues";

const GESTURES = ["click", "keydown"];

interface Output {
  context: AudioContext;
  /** Missing until the synthesiser has been fetched. */
  play?: (cue: Cue) => void;
}

let output: Output | null = null;

/** Drops a cue that cannot be played now, since it would mean nothing later. */
export function play(cue: Cue): void {
  if (output?.context.state === "running") output.play?.(cue);
}

function wake(): void {
  if (output) return void output.context.resume().catch(() => undefined);
  const opened: Output = { context: new AudioContext() };
  output = opened;
  import("./synth").then(
    ({ perform }) => (opened.play = (cue) => perform(opened.context, cue)),
    () => undefined, // The game goes on in silence.
  );
}

/** Browsers allow sound only after a gesture, and Safari only during one. Returns what turns it off again. */
export function switchOn(): () => void {
  if (typeof AudioContext === "undefined") return () => undefined;
  if (navigator.userActivation?.hasBeenActive) wake();
  for (const gesture of GESTURES) addEventListener(gesture, wake);
  return () => {
    for (const gesture of GESTURES) removeEventListener(gesture, wake);
    void output?.context.close();
    output = null;
  };
}
