import { useSyncExternalStore } from "react";

function onResize(notify: () => void): () => void {
  addEventListener("resize", notify);
  return () => removeEventListener("resize", notify);
}

export function useWide(pixels: number): boolean {
  return useSyncExternalStore(onResize, () => matchMedia(`(min-width: ${pixels}px)`).matches);
}
