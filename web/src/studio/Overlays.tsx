import { useMemo, type CSSProperties } from "react";
import type { Jump } from "../api/types";
import { CELL, type Box, type Grid } from "../board/grid";
import { classes } from "../ui/classes";
import { acrossOf, placeCallout, type CalloutPlace } from "./callout-place";
import { hottest } from "./figures";
import type { Mistake } from "./mistakes";

/** More would hide the board. The others keep their rings, and the list names them. */
const MAX_CALLOUTS = 4;

interface Props {
  grid: Grid;
  box: Box;
}

function Square({ grid, cell, inset, ...props }: { grid: Grid; cell: number; inset: number; style?: CSSProperties }) {
  const { x, y } = grid.corner(cell);
  const side = CELL - 2 * inset;
  return <rect x={x + inset} y={y + inset} width={side} height={side} rx="14" data-cell={cell} {...props} />;
}

export function Heat({ grid, box, visits }: Props & { visits: number[] }) {
  const top = useMemo(() => hottest(visits), [visits]);
  const warmth = (cell: number) => ({ "--heat": Math.min(1, (visits[cell] ?? 0) / top) }) as CSSProperties;
  return (
    <g className="heat">
      <rect className="heat-ground" width={grid.width} height={grid.rows * CELL} />
      {grid.cellsIn(box).map((cell) => (
        <Square key={cell} grid={grid} cell={cell} inset={2} style={warmth(cell)} />
      ))}
    </g>
  );
}

export function Rings({ grid, box, cells, className }: Props & { cells: number[]; className: string }) {
  const wanted = new Set(cells);
  const ringed = grid.cellsIn(box).filter((cell) => wanted.has(cell));
  return (
    <svg className={`board-art ${className}`} viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      {ringed.map((cell) => (
        <Square key={cell} grid={grid} cell={cell} inset={4} />
      ))}
    </svg>
  );
}

/** Small dots on the ends of the jumps, to show what can be dragged. */
export function Handles({ grid, box, cells }: Props & { cells: number[] }) {
  const wanted = new Set(cells);
  const ends = grid.cellsIn(box).filter((cell) => wanted.has(cell));
  return (
    <svg className="board-art handles" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      {ends.map((cell) => (
        <circle key={cell} cx={grid.anchor(cell).x} cy={grid.anchor(cell).y} r="34" />
      ))}
    </svg>
  );
}

function Callout({ grid, cell, below, text }: CalloutPlace & { grid: Grid; text: string }) {
  const { y } = grid.corner(cell);
  const top = `${(100 * (below ? y + CELL : y)) / grid.height}%`;
  const style = { "--across": acrossOf(grid, cell), top } as CSSProperties;
  return (
    <p className={classes("callout", below && "callout-below")} style={style}>
      <span>{text}</span>
    </p>
  );
}

export function Callouts({ grid, box, mistakes, jumps }: Props & { mistakes: Mistake[]; jumps: Jump[] }) {
  const drawn = new Set(grid.cellsIn(box));
  const atFault = new Set(mistakes.flatMap(({ cells }) => cells));
  const starts = new Set(jumps.map(({ from }) => from));
  const worth = (cell: number) => (atFault.has(cell) ? 2 : 0) + (starts.has(cell) ? 1 : 0);
  const callouts = new Map<number, CalloutPlace & { text: string }>();
  for (const { cells, brief } of mistakes) {
    if (callouts.size === MAX_CALLOUTS) break;
    const free = cells.filter((cell) => drawn.has(cell) && !callouts.has(cell));
    const place = placeCallout(grid, free, worth);
    if (place) callouts.set(place.cell, { ...place, text: brief });
  }
  return [...callouts].map(([cell, callout]) => <Callout key={cell} grid={grid} {...callout} />);
}
