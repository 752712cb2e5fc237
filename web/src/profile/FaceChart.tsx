import type { FaceCounts } from "../api/types";
import "../styles/chart.css";
import { number } from "../text/format";
import { statisticsText } from "../text/statistics";

/** Below this many of each face, the counts are too coarse for a range to mean anything. */
const MIN_EXPECTED = 5;

/** Two standard deviations either way, which holds a given face 19 times in 20. */
function usualRange({ faces, expected }: FaceCounts): [number, number] {
  const spread = 2 * Math.sqrt(expected * (1 - 1 / faces));
  return [Math.floor(expected - spread), Math.ceil(expected + spread)];
}

export function FaceChart({ die }: { die: FaceCounts }) {
  const tallest = Math.max(1, ...die.counts);
  const height = (count: number) => `${(100 * count) / tallest}%`;
  return (
    <figure className="chart">
      <h3>{statisticsText.kind(die)}</h3>
      <ol tabIndex={0} aria-label={statisticsText.kind(die)}>
        {die.counts.map((count, index) => (
          <li key={index}>
            <span className="unseen">{statisticsText.face(index + 1, count)}</span>
            <span className="chart-column" aria-hidden="true">
              <span className="chart-bar" style={{ height: height(count) }} />
              <span className="chart-expected" style={{ bottom: height(die.expected) }} />
              <span className="chart-count">{number(count)}</span>
            </span>
            <strong className="chart-face" aria-hidden="true">
              {index + 1}
            </strong>
          </li>
        ))}
      </ol>
      <figcaption>
        {statisticsText.expected(die)}{" "}
        {die.expected < MIN_EXPECTED ? statisticsText.tooFew : statisticsText.usualRange(...usualRange(die))}
      </figcaption>
    </figure>
  );
}
