import { useEffect } from "react";
import { storedSwitch } from "./storedSwitch";

/** Speech input and unsteady hands set off single keys by accident, so they can be turned off. */
export const { set: allowShortcuts, useIsOn: useShortcutsAllowed } = storedSwitch("serpentine.no-shortcuts");

const KEEPS_ITS_KEYS = "input, textarea, select, dialog";

/** On a layout of another script, such as Devanagari, a key stands for the Latin letter or digit in its place. */
function characterOf({ key, code }: KeyboardEvent): string {
  if (/^[ -~]+$/.test(key)) return key.toLowerCase();
  return code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** Acts on keys pressed anywhere but in a field or a dialog. `actions` is by character, in lower case. */
export function useShortcuts(actions: Record<string, (() => void) | undefined>): void {
  const allowed = useShortcutsAllowed();
  useEffect(() => {
    if (!allowed) return;
    function onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (event.target instanceof Element && event.target.closest(KEEPS_ITS_KEYS)) return;
      const act = actions[characterOf(event)];
      if (!act) return;
      event.preventDefault();
      act();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
