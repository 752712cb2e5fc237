import type { Cue } from "./cues";

const GESTURES = ["click", "keydown"];

interface Output {
  context: AudioContext;
  /** Missing until the synthesiser has been fetched. */
  play?: (cue: Cue) => void;
  fetched?: Promise<unknown>;
}

let output: Output | null = null;
let users = 0;

/** Drops a cue that cannot be played now, since it would mean nothing later. */
export function play(cue: Cue): void {
  if (output?.context.state === "running") output.play?.(cue);
}

function wake(): void {
  if (output) return void output.context.resume().catch(() => undefined);
  const opened: Output = { context: new AudioContext() };
  output = opened;
  opened.fetched = import("./synth").then(
    ({ perform }) => (opened.play = (cue) => perform(opened.context, cue)),
    () => undefined, // The game goes on in silence.
  );
}

/** Browsers allow sound only after a gesture, and Safari only during one. Returns what turns it off again. */
export function switchOn(): () => void {
  if (typeof AudioContext === "undefined") return () => undefined;
  if (navigator.userActivation?.hasBeenActive) wake();
  for (const gesture of GESTURES) addEventListener(gesture, wake);
  users++;
  return () => {
    if (--users > 0) return;
    for (const gesture of GESTURES) removeEventListener(gesture, wake);
    void output?.context.close();
    output = null;
  };
}

/** Plays a cue on a page that is otherwise silent, as soon as the speaker is ready. Returns what turns it off again. */
export function ring(cue: Cue): () => void {
  const switchOff = switchOn();
  Promise.all([output?.fetched, output?.context.resume()]).then(
    () => play(cue),
    () => undefined, // It was turned off meanwhile.
  );
  return switchOff;
}
