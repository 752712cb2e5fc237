import { memo, useState } from "react";
import type { Board, Snapshot } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import type { Move } from "../live/moves";
import { gameText } from "../text/game";
import { describeMove } from "../text/moves";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

const PAGE = 60;

const Entry = memo(function Entry({ move, names, board }: { move: Move; names: string[]; board: Board }) {
  const jump = move.via[0]?.kind;
  return (
    <li className={classes(jump && `move-${jump}`)}>
      <TokenFace seat={move.seat} name={names[move.seat] ?? ""} />
      <span>{describeMove(move, names, board)}</span>
      {jump && <Icon name={jump} />}
    </li>
  );
});

/** Seats are replaced with every move, and their names hardly ever. */
function useNames({ seats }: Snapshot): string[] {
  const latest = seats.map((seat) => seat.name);
  const [names, setNames] = useState(latest);
  if (latest.some((name, seat) => name !== names[seat])) setNames(latest);
  return names;
}

/** The moves shown so far, the latest first. */
export const MoveList = memo(function MoveList({
  game,
  moves,
  shown,
}: {
  game: Snapshot;
  moves: Move[];
  shown: number;
}) {
  const [limit, setLimit] = useState(PAGE);
  const names = useNames(game);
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
              <Entry key={move.turn} move={move} names={names} board={game.board} />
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
});
