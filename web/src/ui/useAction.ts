import { useState } from "react";
import { commonText } from "../text/common";

export interface Action {
  busy: boolean;
  error: string | null;
  run: (work: () => Promise<unknown>) => void;
}

/** Runs one request at a time on the player's behalf, and keeps the reason if it fails. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);

  function run(work: () => Promise<unknown>) {
    if (busy) return;
    setBusy(true);
    setError(null);
    work()
      .catch((failure) => setError(commonText.failure(failure)))
      .finally(() => setBusy(false));
  }
  return { busy, error, run };
}
