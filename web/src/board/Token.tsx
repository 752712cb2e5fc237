import { useLayoutEffect, useRef } from "react";
import type { Beat } from "../stage/choreography";
import { route } from "../stage/routes";
import { classes } from "../ui/classes";
import { CELL, type Grid } from "./grid";
import type { Spot } from "./placement";
import { TokenFace } from "./TokenFace";

// Distances are shares of the sheet's width, so they hold at any size of screen.
function transformTo(grid: Grid, { x, y, scale }: Spot): string {
  return `translate(${(100 * x) / grid.width}cqw, ${(100 * y) / grid.width}cqw) translate(-50%, -50%) scale(${scale})`;
}

interface Props {
  grid: Grid;
  seat: number;
  name: string;
  position: number;
  faded?: boolean;
  /** Where the token rests once the beat is over. */
  spot: Spot;
  active: boolean;
  beat: Beat | null;
}

/** An element above the drawing, so that moving it repaints nothing. */
export function Token({ grid, seat, name, position, faded, spot, active, beat }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const previousSpot = useRef(spot);
  const { x, y, scale } = spot;

  useLayoutEffect(() => {
    const [from, to] = [previousSpot.current, { x, y, scale }];
    previousSpot.current = to;
    if (!beat) return;
    const keyframes = route(grid, beat, from, to).map((step) => ({ transform: transformTo(grid, step) }));
    const easing = beat.kind === "hop" ? "linear" : "ease-in-out";
    const animation = element.current?.animate(keyframes, { duration: beat.ms, easing });
    return () => animation?.cancel();
  }, [grid, beat, x, y, scale]);

  return (
    <div
      ref={element}
      className={classes("token", `seat-${seat}`, active && "token-active", beat && "token-moving", faded && "faded")}
      style={{ width: `${(100 * CELL) / grid.width}%`, transform: transformTo(grid, spot) }}
      data-position={position}
    >
      <TokenFace seat={seat} name={name} />
    </div>
  );
}
