import { useCallback, useRef, useState, type MouseEvent, type PointerEvent } from "react";
import type { Grid, Point } from "../board/grid";
import { withJump, type Design } from "./design";
import { dropped, gripAt, type Grip, type Tool } from "./gestures";
import type { Edit } from "./history";

interface Drag {
  grip: Grip;
  over: number | null;
}

/** A first tap, which holds its grip until the second. */
interface Tap {
  grip: Grip;
  tool: Tool;
  jumps: Design["jumps"];
}

/** Where an event on an element that covers the sheet lies in the drawing. */
export function pointOf(event: MouseEvent, grid: Grid): Point {
  const { left, top, width, height } = event.currentTarget.getBoundingClientRect();
  return { x: ((event.clientX - left) / width) * grid.width, y: ((event.clientY - top) / height) * grid.height };
}

/** Drawing and moving jumps with a mouse, a pen or a finger. Two taps do whatever a drag does. */
export function useDragging(design: Design, grid: Grid, tool: Tool, edit: Edit) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const [tap, setTap] = useState<Tap | null>(null);
  const holding = useRef(false);
  // A first tap lapses when the tool or the jumps change.
  if (tap && (tap.tool !== tool || tap.jumps !== design.jumps)) setTap(null);
  const tapped = tap?.grip;

  const jump = drag?.over && dropped(grid, drag.grip, drag.over);
  const preview = drag && jump ? withJump(design, drag.grip.index, jump) : design;

  function onPointerDown(event: PointerEvent) {
    if (!event.isPrimary || event.button !== 0) return;
    const point = pointOf(event, grid);
    const grip = tapped ?? gripAt(design, grid, tool, point);
    if (!grip) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    // Between two taps a finger may scroll, to reach a far cell of a large board.
    holding.current = !tapped;
    setDrag({ grip, over: grid.cellAt(point) });
  }

  function onPointerMove(event: PointerEvent) {
    if (!drag || !event.isPrimary) return;
    const over = grid.cellAt(pointOf(event, grid));
    if (over !== drag.over) setDrag({ ...drag, over });
  }

  function onPointerCancel() {
    holding.current = false;
    setDrag(null);
  }

  function onPointerUp(event: PointerEvent) {
    if (!drag || !event.isPrimary) return;
    const { grip } = drag;
    const cell = grid.cellAt(pointOf(event, grid));
    const stayed = cell === grip.cell;
    const result = cell && !stayed && dropped(grid, grip, cell);
    if (result) edit((current) => withJump(current, grip.index, result));
    setTap(stayed && !tapped ? { grip, tool, jumps: design.jumps } : null);
    onPointerCancel();
  }

  // A finger scrolls the page unless it holds something. React's own touch listeners are passive and cannot stop it.
  const ref = useCallback((element: HTMLElement | null) => {
    const holdStill = (event: TouchEvent) => holding.current && event.cancelable && event.preventDefault();
    element?.addEventListener("touchmove", holdStill, { passive: false });
    return () => element?.removeEventListener("touchmove", holdStill);
  }, []);

  return {
    preview,
    activeCells: [tapped?.cell, drag?.over].filter((cell) => typeof cell === "number"),
    surface: { ref, onPointerDown, onPointerMove, onPointerUp, onPointerCancel },
  };
}
