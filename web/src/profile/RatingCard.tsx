import type { Profile, RatingPoint } from "../api/standings";
import { date } from "../text/format";
import { profileText } from "../text/profile";
import { Empty } from "../ui/Notice";
import { plotRatings } from "./plot";

/** With more games than this, only the last gets a dot. */
const MAX_DOTS = 25;

function RatingChart({ history }: { history: RatingPoint[] }) {
  const ratings = history.map(({ rating }) => rating);
  const { ticks, points } = plotRatings(ratings);
  const dots = points.length > MAX_DOTS ? points.slice(-1) : points;
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <figure className="rating-chart">
      <div className="rating-plot" role="img" aria-label={profileText.chart(ratings)}>
        {ticks.map((tick) => (
          <span key={tick} className="rating-tick" data-rating={tick} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {points.length > 1 && <polygon points={`0,100 ${line} 100,100`} />}
          <polyline points={line} />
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
      {rating ? (
        <p>{profileText.ratedOver(rating)}</p>
      ) : (
        <Empty icon="finish" title={profileText.unrated} hint={profileText.unratedHint} />
      )}
      {rating_history.length > 0 && <RatingChart history={rating_history} />}
    </section>
  );
}
