import { useMemo } from "react";
import type { Board } from "../api/types";
import type { Beat } from "../stage/choreography";
import { BoardArt } from "./BoardArt";
import { BoardFrame } from "./BoardFrame";
import { Grid } from "./grid";
import { LitCells } from "./LitCells";
import { middleOfMarks, placeMarks, type Lighting } from "./marks";
import { placeTokens } from "./placement";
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
}

export function BoardView({ board, pieces = [], activeSeat = null, beat = null, lighting }: Props) {
  const grid = useMemo(() => new Grid(board), [board]);
  const positions = pieces.map((piece) => piece.position);
  const spots = placeTokens(grid, positions);
  const leader = positions.indexOf(Math.max(...positions));
  const marks = lighting ? placeMarks(grid, lighting, positions) : [];
  const focus = marks.length > 0 ? middleOfMarks(marks) : (spots[activeSeat ?? leader] ?? grid.anchor(1));

  return (
    <BoardFrame board={board} grid={grid} focus={focus}>
      {(box) => (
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
      )}
    </BoardFrame>
  );
}
