import { useEffect, useRef } from "react";
import type { GameReview } from "../api/review";
import type { Snapshot } from "../api/types";
import { ChanceList } from "../chances/ChanceList";
import type { Move } from "../live/moves";
import { commonText } from "../text/common";
import { gameText } from "../text/game";
import { reviewText } from "../text/review";
import { ErrorLine } from "../ui/Notice";
import { REVIEW_HASH } from "../ui/router";
import type { Loaded } from "../ui/useLoaded";
import { ChanceChart } from "./ChanceChart";
import type { Slip } from "./figures";
import { Slips } from "./Slips";
import { Splits } from "./Splits";
import { TurningPoints } from "./TurningPoints";

interface Props {
  game: Snapshot;
  moves: Move[];
  loaded: Loaded<GameReview>;
  slips: Slip[];
  /** The number of turns that the replay has shown. */
  shown: number;
  onSeek: (turn: number) => void;
}

function Findings({ game, moves, review, slips, shown, onSeek }: Props & { review: GameReview }) {
  // On a phone the lists lie far below the board.
  function open(turn: number) {
    onSeek(turn);
    scrollTo(0, 0);
  }

  return (
    <>
      <ChanceChart review={review} names={game.seats.map((seat) => seat.name)} shown={shown} onSeek={onSeek} />
      <ChanceList seats={game.seats} chances={review.chances[shown] ?? []} />
      <small>
        {reviewText.chartHint} {game.rules.power_ups && reviewText.estimatedHint}
      </small>
      <Splits game={game} turns={moves} players={review.players} />
      <TurningPoints game={game} moves={moves} points={review.turning_points} shown={shown} onOpen={open} />
      <Slips seats={game.seats} slips={slips} shown={shown} onOpen={open} />
    </>
  );
}

export function ReviewCard(props: Props) {
  const { value: review, error, retry } = props.loaded;

  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!review || location.hash !== REVIEW_HASH) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [review]);

  return (
    <section className="card review">
      <h2 ref={heading} tabIndex={-1}>
        {reviewText.title}
        {review?.exact === false && <span className="badge">{gameText.estimated}</span>}
      </h2>
      {review && <Findings {...props} review={review} />}
      {!review && !error && <p role="status">{reviewText.loading}</p>}
      <ErrorLine error={error} />
      {error && (
        <button className="text-button" onClick={retry}>
          {commonText.retry}
        </button>
      )}
    </section>
  );
}
