import { useLayoutEffect, useMemo, useRef, useState } from "react";
import { CELL, type Box, type Grid, type Point } from "./grid";
import { windowSize } from "./visibility";

/** The drawn part moves in steps of this size, and reaches at least as far beyond what is in view. */
const STEP = 2 * CELL;

/** Scrolls a large board to keep `focus` in view, and says which part of it needs drawing. */
export function useViewport(grid: Grid, focus: Point) {
  const scroller = useRef<HTMLDivElement>(null);
  const [column, setColumn] = useState(0);
  const [line, setLine] = useState(0);
  const { width, height } = windowSize(grid);
  const scrolls = width < grid.width || height < grid.height;

  const box = useMemo((): Box => {
    if (!scrolls) return grid.bounds;
    const [left, top] = [(column - 1) * STEP, (line - 1) * STEP];
    return { left, top, right: left + width + 3 * STEP, bottom: top + height + 3 * STEP };
  }, [grid, scrolls, column, line, width, height]);

  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element || !scrolls) return;
    // Each axis has its own scale, as sizes come rounded to a pixel and a tall board would magnify the error.
    const left = (focus.x / grid.width) * element.scrollWidth - element.clientWidth / 2;
    const top = (focus.y / grid.height) * element.scrollHeight - element.clientHeight / 2;
    const far = Math.hypot(left - element.scrollLeft, top - element.scrollTop) > 2 * element.clientWidth;
    element.scrollTo({ left, top, behavior: far ? "instant" : "auto" });
  }, [grid, scrolls, focus.x, focus.y]);

  function onScroll() {
    const element = scroller.current;
    if (!element) return;
    setColumn(Math.floor(((element.scrollLeft / element.scrollWidth) * grid.width) / STEP));
    setLine(Math.floor(((element.scrollTop / element.scrollHeight) * grid.height) / STEP));
  }

  return { scroller, onScroll, box, scrolls, width };
}
