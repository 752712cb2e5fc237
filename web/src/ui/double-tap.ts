import type { MouseEvent } from "react";

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 24;

/** For a control that goes when it is tapped: the second half of a double tap must not press what lay beneath. */
export function ignoreSecondTap({ detail, timeStamp, clientX, clientY }: MouseEvent): void {
  const byKeyboard = detail === 0;
  if (byKeyboard) return;
  addEventListener(
    "click",
    (next) => {
      const distance = Math.hypot(next.clientX - clientX, next.clientY - clientY);
      if (next.timeStamp - timeStamp > DOUBLE_TAP_MS || distance > DOUBLE_TAP_PIXELS) return;
      next.preventDefault();
      next.stopPropagation();
    },
    { capture: true, once: true },
  );
}
