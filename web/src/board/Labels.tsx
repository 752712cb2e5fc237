import { memo } from "react";
import type { Board } from "../api/types";
import { CELL, type Grid } from "./grid";
import { setLabel } from "./lettering";

/** How far down its cell the middle of a label is. */
const MIDDLE = 66;
/** From the top of a line to its baseline, in ems. */
const ASCENT = 0.82;

const Label = memo(function Label({ grid, cell, text }: { grid: Grid; cell: number; text: string }) {
  const { fontSize, lines } = setLabel(text);
  const { x, y } = grid.corner(cell);
  const top = y + MIDDLE - (lines.length * fontSize) / 2;
  return (
    <g fontSize={fontSize}>
      {lines.map((line, index) => (
        <text key={index} x={x + CELL / 2} y={top + (index + ASCENT) * fontSize}>
          {line}
        </text>
      ))}
    </g>
  );
});

export function Labels({ grid, cells, labels }: { grid: Grid; cells: number[]; labels: Board["labels"] }) {
  return (
    <g className="cell-labels">
      {cells.map((cell) => {
        const text = labels?.[cell];
        return text && <Label key={cell} grid={grid} cell={cell} text={text} />;
      })}
    </g>
  );
}
