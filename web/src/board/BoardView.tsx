import { useMemo, type ReactNode } from "react";
import type { Board } from "../api/types";
import type { Beat } from "../stage/choreography";
import { BoardArt } from "./BoardArt";
import { BoardFrame, type FrameProps } from "./BoardFrame";
import { Grid, type Box } from "./grid";
import { LitCells } from "./LitCells";
import { middleOfMarks, placeMarks, type Lighting } from "./marks";
import { placeTokens } from "./placement";
import type { BoardTheme } from "./theme";
import { Token } from "./Token";

export interface Piece {
  name: string;
  position: number;
  faded?: boolean;
}

interface Props {
  board: Board;
  pieces?: Piece[];
  /** The seat whose token is marked, and followed on a large board. */
  activeSeat?: number | null;
  beat?: Beat | null;
  lighting?: Lighting;
  /** This device's choice, unless given. */
  theme?: BoardTheme;
  /** Takes the place of the plain frame. */
  frame?: (props: FrameProps) => ReactNode;
}

export function BoardView({ board, pieces = [], activeSeat = null, beat = null, lighting, theme, frame }: Props) {
  const grid = useMemo(() => new Grid(board), [board]);
  const positions = pieces.map((piece) => piece.position);
  const spots = placeTokens(grid, positions);
  const leader = positions.indexOf(Math.max(...positions));
  const marks = lighting ? placeMarks(grid, lighting, positions) : [];
  const focus = marks.length > 0 ? middleOfMarks(marks) : (spots[activeSeat ?? leader] ?? grid.anchor(1));

  const draw = (box: Box) => (
    <>
      <BoardArt board={board} grid={grid} seats={pieces.length} box={box} />
      {pieces.map((piece, seat) => (
        <Token
          key={seat}
          {...piece}
          grid={grid}
          seat={seat}
          spot={spots[seat]!}
          active={seat === activeSeat}
          beat={beat?.seats.includes(seat) ? beat : null}
        />
      ))}
      {lighting && <LitCells grid={grid} lighting={lighting} marks={marks} />}
    </>
  );

  const framed = { board, grid, theme, focus, children: draw };
  return frame ? frame(framed) : <BoardFrame {...framed} />;
}
