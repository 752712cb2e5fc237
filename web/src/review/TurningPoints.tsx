import type { TurningPoint } from "../api/review";
import type { Snapshot } from "../api/types";
import type { Move } from "../live/moves";
import { describeMove } from "../text/moves";
import { reviewText } from "../text/review";
import { Moment } from "./Moment";

interface Props {
  game: Snapshot;
  moves: Move[];
  points: TurningPoint[];
  shown: number;
  onOpen: (turn: number) => void;
}

export function TurningPoints({ game, moves, points, shown, onOpen }: Props) {
  if (points.length === 0) return null;
  const names = game.seats.map((seat) => seat.name);
  return (
    <section className="review-part turning-points">
      <h3>{reviewText.turningPoints}</h3>
      <ol>
        {points.map(({ turn, swing, cause }, index) => (
          <Moment
            key={turn}
            icon={<span className="pin">{index + 1}</span>}
            heading={`${reviewText.throwNumber(turn)} · ${reviewText.causes[cause]}`}
            points={reviewText.swing(swing)}
            current={shown === turn + 1}
            onOpen={() => onOpen(turn + 1)}
          >
            {moves[turn] && describeMove(moves[turn], names, game.board)}
          </Moment>
        ))}
      </ol>
    </section>
  );
}
