import { useEffect, useRef, type KeyboardEvent, type MouseEvent, type PointerEvent } from "react";
import { between, distance } from "./curves";
import type { Point } from "./grid";
import type { Steering } from "./useCamera";

export const ZOOM_STEP = 1.35;
const KEY_STEP = 0.25;
/** A finger that strays less than this, in pixels, has only tapped. */
const TAP_SLOP = 8;
/** The turn of a wheel, in pixels, that doubles the zoom. A trackpad's pinch reports much smaller turns. */
const DOUBLING = { wheel: 400, pinch: 80 };
const PIXELS_PER_LINE = 30;

const KEYS: Record<string, (steering: Steering) => void> = {
  ArrowLeft: ({ pan }) => pan({ x: -KEY_STEP, y: 0 }, true),
  ArrowRight: ({ pan }) => pan({ x: KEY_STEP, y: 0 }, true),
  ArrowUp: ({ pan }) => pan({ x: 0, y: -KEY_STEP }, true),
  ArrowDown: ({ pan }) => pan({ x: 0, y: KEY_STEP }, true),
  "+": ({ zoom }) => zoom(ZOOM_STEP),
  "=": ({ zoom }) => zoom(ZOOM_STEP),
  "-": ({ zoom }) => zoom(1 / ZOOM_STEP),
  "0": ({ toggleFollowing }) => toggleFollowing(),
};

const placeOf = ({ clientX, clientY }: { clientX: number; clientY: number }) => ({ x: clientX, y: clientY });

function fromMiddle(element: Element, { x, y }: Point): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (x - left - width / 2) / element.clientWidth, y: (y - top - height / 2) / element.clientWidth };
}

/** The props of a window that is steered by dragging, pinching, tapping, the wheel and the keys. */
export function useGestures(steering: Steering) {
  const ref = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>());
  const dragged = useRef(false);

  // React's own wheel listener is passive, and so could not keep the page from scrolling.
  useEffect(() => {
    const element = ref.current;
    if (!element) return;
    const onWheel = (event: WheelEvent) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      steering.zoom(2 ** (-pixels / DOUBLING[event.ctrlKey ? "pinch" : "wheel"]), fromMiddle(element, placeOf(event)));
    };
    element.addEventListener("wheel", onWheel, { passive: false });
    return () => element.removeEventListener("wheel", onWheel);
  });

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.current.clear();
    pointers.current.set(event.pointerId, placeOf(event));
    dragged.current = !event.isPrimary;
  }

  function onPointerMove(event: PointerEvent) {
    const [from, to, element] = [pointers.current.get(event.pointerId), placeOf(event), event.currentTarget];
    if (!from || event.buttons === 0 || (!dragged.current && distance(from, to) < TAP_SLOP)) return;
    dragged.current = true;
    element.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, to);

    const other = [...pointers.current.values()].find((place) => place !== to);
    if (other) {
      const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      steering.zoom(spread, fromMiddle(element, between(to, other, 0.5)));
    } else {
      steering.pan({ x: (from.x - to.x) / element.clientWidth, y: (from.y - to.y) / element.clientWidth }, false);
    }
  }

  const release = (event: PointerEvent) => void pointers.current.delete(event.pointerId);

  // A tap does what a drag does, for those who cannot drag.
  function onClick(event: MouseEvent) {
    const choseAMove = event.target instanceof Element && event.target.matches(".lit-target");
    if (!dragged.current && !choseAMove) steering.pan(fromMiddle(event.currentTarget, placeOf(event)), true);
  }

  function onKeyDown(event: KeyboardEvent) {
    const act = KEYS[event.key];
    if (!act || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act(steering);
  }

  return { ref, onPointerDown, onPointerMove, onPointerUp: release, onPointerCancel: release, onClick, onKeyDown };
}
