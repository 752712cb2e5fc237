import type { Profile, RatingPoint } from "../api/standings";
import { date } from "../text/format";
import { profileText } from "../text/profile";
import { plotRatings } from "./plot";

/** With more games than this, only the last gets a dot. */
const MAX_DOTS = 25;

function RatingChart({ history }: { history: RatingPoint[] }) {
  const ratings = history.map(({ rating }) => rating);
  const { ticks, points } = plotRatings(ratings);
  const dots = points.length > MAX_DOTS ? points.slice(-1) : points;
  return (
    <figure className="rating-chart">
      <div className="rating-plot" role="img" aria-label={profileText.chart(ratings)}>
        {ticks.map((tick) => (
          <span key={tick} className="rating-tick" data-rating={tick} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
          {dots.map(({ x, y }) => (
            <path key={x} d={`M${x} ${y}h0`} />
          ))}
        </svg>
      </div>
      <figcaption className="hint">{profileText.chartSince(date(history[0]!.at))}</figcaption>
    </figure>
  );
}

export function RatingCard({ profile: { rating, rating_history } }: { profile: Profile }) {
  return (
    <section className="card" aria-label={profileText.rating}>
      <div className="heading-row">
        <h2>{profileText.rating}</h2>
        {rating && <strong className="rating-figure">{Math.round(rating.rating)}</strong>}
      </div>
      <p>{rating ? profileText.ratedOver(rating) : profileText.unrated}</p>
      {rating_history.length > 0 && <RatingChart history={rating_history} />}
    </section>
  );
}
