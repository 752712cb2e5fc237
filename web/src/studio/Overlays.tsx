import { useMemo, type CSSProperties } from "react";
import { CELL, type Box, type Grid } from "../board/grid";
import { classes } from "../ui/classes";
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

function Callout({ grid, cell, text }: { grid: Grid; cell: number; text: string }) {
  const { x, y } = grid.corner(cell);
  const below = y < 2 * CELL;
  const across = (x + CELL / 2) / grid.width;
  // The bubble slides with its place across the board, which keeps it within both edges.
  const style = { "--across": across, top: `${(100 * (below ? y + CELL : y)) / grid.height}%` } as CSSProperties;
  return (
    <p className={classes("callout", below && "callout-below")} style={style}>
      <span>{text}</span>
    </p>
  );
}

export function Callouts({ grid, box, mistakes }: Props & { mistakes: Mistake[] }) {
  const drawn = new Set(grid.cellsIn(box));
  const texts = new Map<number, string>();
  for (const { cells, brief } of mistakes) {
    const cell = cells.find((each) => drawn.has(each) && !texts.has(each));
    if (cell && texts.size < MAX_CALLOUTS) texts.set(cell, brief);
  }
  return [...texts].map(([cell, text]) => <Callout key={cell} grid={grid} cell={cell} text={text} />);
}
