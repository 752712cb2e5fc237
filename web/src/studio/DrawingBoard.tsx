import type { MouseEvent } from "react";
import { Canvas } from "./Canvas";
import { withEffect, type Design } from "./design";
import { erased, marksCells, type Tool } from "./gestures";
import type { Edit } from "./history";
import type { Mistake } from "./mistakes";
import { Handles, Rings } from "./Overlays";
import { pointOf, useDragging } from "./useDragging";
import { useGrid } from "./useGrid";

interface Props {
  design: Design;
  edit: Edit;
  tool: Tool;
  mistakes: Mistake[];
  visits: number[] | null;
  /** The cell that is being worked on in a panel. */
  selected: number | null;
  onWrite: (cell: number) => void;
}

export function DrawingBoard({ design, edit, tool, mistakes, visits, selected, onWrite }: Props) {
  const grid = useGrid(design);
  const { preview, activeCells, surface } = useDragging(design, grid, tool, edit);
  const movable = preview.jumps.filter(({ kind }) => tool === "move" || tool === kind);

  function tap(event: MouseEvent) {
    const point = pointOf(event, grid);
    const cell = grid.cellAt(point);
    if (cell === null) return;
    if (tool === "text") onWrite(cell);
    if (tool === "erase") edit((current) => erased(current, grid, point));
    if (marksCells(tool)) {
      edit((current) => withEffect(current, cell, current.cells[cell] === tool ? null : tool));
    }
  }

  return (
    <Canvas design={preview} grid={grid} mistakes={mistakes} visits={visits} focus={selected}>
      {(box) => (
        <>
          <Handles grid={grid} box={box} cells={movable.flatMap(({ from, to }) => [from, to])} />
          <Rings
            className="active-rings"
            grid={grid}
            box={box}
            cells={selected ? [selected, ...activeCells] : activeCells}
          />
          <div className="surface" data-tool={tool} onClick={tap} {...surface} />
        </>
      )}
    </Canvas>
  );
}
