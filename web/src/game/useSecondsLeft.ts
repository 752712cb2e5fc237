import { useEffect, useReducer } from "react";

/** Whole seconds until a time on the server's clock, kept up to date. Null when there is no such time. */
export function useSecondsLeft(deadline: number | null, skewMs: number): number | null {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  const remainingMs = deadline === null ? 0 : Math.max(0, deadline - skewMs - Date.now());

  useEffect(() => {
    if (remainingMs === 0) return;
    const timer = setTimeout(tick, remainingMs % 1000 || 1000);
    return () => clearTimeout(timer);
  });

  return deadline === null ? null : Math.ceil(remainingMs / 1000);
}
