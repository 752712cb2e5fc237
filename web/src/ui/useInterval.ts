import { useEffect } from "react";

/** Calls `work` at intervals while the tab is on show. Null stops it. */
export function useInterval(work: () => void, everyMs: number | null): void {
  useEffect(() => {
    if (everyMs === null) return;
    const timer = setInterval(() => document.hidden || work(), everyMs);
    return () => clearInterval(timer);
  }, [work, everyMs]);
}
