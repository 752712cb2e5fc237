import type { CSSProperties, ReactNode } from "react";
import type { Board } from "../api/types";
import { gameText } from "../text/game";
import type { Box, Grid, Point } from "./grid";
import { useViewport } from "./useViewport";

interface Props {
  board: Board;
  grid: Grid;
  /** What a large board scrolls to. */
  focus: Point;
  /** Given the part of the sheet that needs drawing. */
  children: (box: Box) => ReactNode;
}

/** The wooden frame, and in it a sheet of the grid's proportions. */
export function BoardFrame({ board, grid, focus, children }: Props) {
  const { scroller, onScroll, box, scrolls, width, height } = useViewport(grid, focus);
  return (
    <div className="board" style={{ "--aspect": width / height } as CSSProperties}>
      <div
        ref={scroller}
        className={scrolls ? "board-window board-scrolls" : "board-window"}
        onScroll={onScroll}
        tabIndex={scrolls ? 0 : undefined}
        role="img"
        aria-label={gameText.boardSummary(board)}
      >
        <div
          className="board-sheet"
          style={{ width: `${(100 * grid.width) / width}%`, aspectRatio: `${grid.width} / ${grid.height}` }}
        >
          {children(box)}
        </div>
      </div>
    </div>
  );
}
