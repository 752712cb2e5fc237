import type { ReactNode } from "react";
import type { Board } from "../api/types";
import { gameText } from "../text/game";
import { Border } from "./Border";
import type { Box, Grid, Point } from "./grid";
import type { BoardTheme } from "./theme";
import { useViewport } from "./useViewport";

export interface FrameProps {
  board: Board;
  grid: Grid;
  theme?: BoardTheme;
  /** What a large board keeps in view. */
  focus: Point;
  /** Given the part of the sheet that needs drawing. */
  children: (box: Box) => ReactNode;
}

/** A sheet of the grid's proportions, which scrolls if it is large. */
export function BoardFrame({ board, grid, theme, focus, children }: FrameProps) {
  const { scroller, onScroll, box, scrolls, width } = useViewport(grid, focus);
  return (
    <Border grid={grid} theme={theme}>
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
    </Border>
  );
}
