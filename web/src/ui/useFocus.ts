import { useEffect, useRef } from "react";

/** Gives an element the focus when it appears, because whatever had the focus has just gone. */
export function useFocus<Target extends HTMLElement>() {
  const target = useRef<Target>(null);
  useEffect(() => {
    // Someone in the middle of a message keeps their place.
    if (!document.activeElement?.matches("input")) target.current?.focus();
  }, []);
  return target;
}
