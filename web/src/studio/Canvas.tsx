import { useMemo, useState, type ReactNode } from "react";
import { BoardArt } from "../board/BoardArt";
import { BoardFrame } from "../board/BoardFrame";
import type { Box, Grid } from "../board/grid";
import { pictureOf, type Design } from "./design";
import type { Mistake } from "./mistakes";
import { Callouts, Heat, Rings } from "./Overlays";

interface Props {
  design: Design;
  grid: Grid;
  mistakes: Mistake[];
  /** Null unless the heat map is on show. */
  visits: number[] | null;
  /** The cell that a large board scrolls to. */
  focus?: number | null;
  children?: (box: Box) => ReactNode;
}

/** A design's picture, with its mistakes and heat map. */
export function Canvas({ design, grid, mistakes, visits, focus, children }: Props) {
  const board = useMemo(() => pictureOf(design), [design]);
  // The view stays where it is when the focus goes.
  const [lastFocus, setLastFocus] = useState(1);
  if (focus && focus !== lastFocus) setLastFocus(focus);

  return (
    <div className="canvas">
      <BoardFrame board={board} grid={grid} focus={grid.anchor(grid.has(lastFocus) ? lastFocus : 1)}>
        {(box) => (
          <>
            <BoardArt board={board} grid={grid} seats={0} box={box}>
              {visits && <Heat grid={grid} box={box} visits={visits} />}
            </BoardArt>
            <Rings className="mistake-rings" grid={grid} box={box} cells={mistakes.flatMap(({ cells }) => cells)} />
            {children?.(box)}
            <Callouts grid={grid} box={box} mistakes={mistakes} jumps={design.jumps} />
          </>
        )}
      </BoardFrame>
    </div>
  );
}
