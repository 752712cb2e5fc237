import type { Design } from "./design";
import { sameDesign } from "./same-design";

export const MAX_UNDO_STEPS = 200;

export interface History {
  past: Design[];
  present: Design;
  future: Design[];
  /** The field being typed in, whose keystrokes are undone together. */
  typingIn?: string;
  /** Whether the present was made in another tab, which has stored it already. */
  adopted?: boolean;
}

export type Change = (design: Design) => Design;
export type Edit = (change: Change, typingIn?: string) => void;

export type Step =
  | { kind: "edit"; change: Change; typingIn?: string }
  | { kind: "adopt"; design: Design }
  | { kind: "undo" | "redo" | "stop_typing" };

function record(history: History, next: Design, manner: Pick<History, "typingIn" | "adopted">): History {
  if (sameDesign(next, history.present)) return history;
  const continues = manner.typingIn !== undefined && manner.typingIn === history.typingIn;
  const past = continues ? history.past : [...history.past, history.present].slice(-MAX_UNDO_STEPS);
  return { past, present: next, future: [], ...manner };
}

export function advance(history: History, step: Step): History {
  const { past, present, future } = history;
  switch (step.kind) {
    case "edit":
      return record(history, step.change(present), { typingIn: step.typingIn });
    case "adopt":
      return record(history, step.design, { adopted: true });
    case "stop_typing":
      return history.typingIn === undefined ? history : { past, present, future };
    case "undo": {
      const previous = past.at(-1);
      return previous ? { past: past.slice(0, -1), present: previous, future: [present, ...future] } : history;
    }
    case "redo": {
      const [next, ...later] = future;
      return next ? { past: [...past, present], present: next, future: later } : history;
    }
  }
}
