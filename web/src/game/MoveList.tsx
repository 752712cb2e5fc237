import { useState } from "react";
import type { Snapshot } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import type { Move } from "../live/moves";
import { gameText } from "../text/game";
import { describeMove } from "../text/moves";
import { classes } from "../ui/classes";

const PAGE = 60;

/** The moves shown so far, the latest first. */
export function MoveList({ game, moves, shown }: { game: Snapshot; moves: Move[]; shown: number }) {
  const [limit, setLimit] = useState(PAGE);
  const names = game.seats.map((seat) => seat.name);
  const past = moves.filter((move) => move.turn < shown);

  return (
    <section className="card move-card">
      <h2>{gameText.moves}</h2>
      <div className="move-scroller" role="group" aria-label={gameText.moves} tabIndex={0}>
        {shown === 0 && <p className="hint">{gameText.noMoves}</p>}
        <ol className="moves" reversed start={shown}>
          {past
            .slice(-limit)
            .reverse()
            .map((move) => (
              <li key={move.turn} className={classes(move.via[0] && `move-${move.via[0].kind}`)}>
                <TokenFace seat={move.seat} name={names[move.seat] ?? ""} />
                <span>{describeMove(move, names, game.board)}</span>
              </li>
            ))}
        </ol>
        {past.length > limit && (
          <button className="text-button" onClick={() => setLimit(limit + PAGE)}>
            {gameText.earlierMoves}
          </button>
        )}
      </div>
    </section>
  );
}
