import { memo, type ReactNode } from "react";
import type { Board } from "../api/types";
import { Numbers, Tiles } from "./Cells";
import type { Box, Grid } from "./grid";
import { Labels } from "./Labels";
import { Ladder } from "./Ladder";
import { Finish, Portal, SpecialCell, Start } from "./Landmarks";
import { Snake } from "./Snake";
import { jumpsIn } from "./visibility";

interface Props {
  board: Board;
  grid: Grid;
  seats: number;
  /** The part to draw, so that a huge board costs no more than a small one. */
  box: Box;
  /** Drawn on the tiles, under everything else. */
  children?: ReactNode;
}

/** All of the board that never moves. Words and numbers are drawn last, so that no snake hides one. */
export const BoardArt = memo(function BoardArt({ board, grid, seats, box, children }: Props) {
  const cells = grid.cellsIn(box);
  const drawn = new Set(cells);
  const labelled = (cell: number) => Boolean(board.labels?.[cell]);
  const portalEnds = board.portals
    .flatMap(([a, b], variant) => [
      { cell: a, other: b, variant },
      { cell: b, other: a, variant },
    ])
    .filter(({ cell }) => drawn.has(cell));

  return (
    <svg className="board-art" viewBox={`0 0 ${grid.width} ${grid.height}`} aria-hidden="true">
      <Tiles grid={grid} cells={cells} />
      {children}
      <Start grid={grid} seats={seats} />
      {jumpsIn(grid, board.ladders, box).map(([from, to]) => (
        <Ladder key={`${from}-${to}`} grid={grid} from={from} to={to} />
      ))}
      {jumpsIn(grid, board.snakes, box).map((snake) => (
        <Snake key={snake.join("-")} grid={grid} from={snake[0]} to={snake[1]} variant={board.snakes.indexOf(snake)} />
      ))}
      {cells.map((cell) => {
        const effect = board.cells[cell];
        return effect && <SpecialCell key={cell} grid={grid} cell={cell} effect={effect} aside={labelled(cell)} />;
      })}
      {portalEnds.map((end) => (
        <Portal key={`${end.cell}-${end.variant}`} grid={grid} {...end} aside={labelled(end.cell)} />
      ))}
      <Finish grid={grid} aside={labelled(grid.size)} />
      <Labels grid={grid} cells={cells} labels={board.labels} />
      <Numbers grid={grid} cells={cells} />
    </svg>
  );
});
