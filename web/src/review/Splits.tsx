import { memo } from "react";
import type { PlayerReview } from "../api/review";
import type { Snapshot, Turn } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { reviewText } from "../text/review";
import { splitInPoints, tallyOf } from "./figures";

const PARTS = ["dice", "choices", "others"] as const;

/** A bar to the left or right of a middle line. `reach` is the number of points that fills one side. */
function Part({ label, points, reach }: { label: string; points: number; reach: number }) {
  return (
    <div className={points < 0 ? "split-part split-loss" : "split-part"}>
      <dt>{label}</dt>
      <dd>
        <span className="split-track">
          <span style={{ width: `${(50 * Math.abs(points)) / reach}%` }} />
        </span>
        <strong>{reviewText.signed(points)}</strong>
      </dd>
    </div>
  );
}

interface Props {
  game: Snapshot;
  turns: Turn[];
  players: PlayerReview[];
}

/** How each player got from their chance at the start to their result. */
export const Splits = memo(function Splits({ game: { seats, rules }, turns, players }: Props) {
  const splits = players.map(splitInPoints);
  const reach = Math.max(1, ...splits.flatMap((split) => PARTS.map((part) => Math.abs(split[part]))));
  const someoneLeft = seats.some((seat) => seat.departure !== null);
  const parts = PARTS.filter((part) => rules.power_ups || splits.some((split) => split[part] !== 0));

  return (
    <section className="review-part">
      <h3>{reviewText.splitTitle}</h3>
      <small>{rules.power_ups ? reviewText.luckAndSkill : reviewText.allLuck}</small>
      {splits.map((split, seat) => {
        const [name, player] = [seats[seat]?.name ?? "", players[seat]!];
        const tally = tallyOf(turns, seat, rules.dice);
        return (
          <article key={seat} className="split">
            <h4>
              <TokenFace seat={seat} name={name} />
              <bdi className="name">{name}</bdi>
              <small>{reviewText.fromTo(split)}</small>
            </h4>
            <dl>
              {parts.map((part) => (
                <Part key={part} label={reviewText.parts[part]} points={split[part]} reach={reach} />
              ))}
            </dl>
            <p>
              {reviewText.summary(split, someoneLeft)} {player.decisions > 0 && reviewText.decisions(player)}
            </p>
            {tally.throws > 0 && <small>{reviewText.tally(tally)}</small>}
          </article>
        );
      })}
    </section>
  );
});
