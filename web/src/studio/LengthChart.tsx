import type { Distribution, SoloFigures } from "../api/analysis";
import { analysisText } from "../text/analysis";
import { classes } from "../ui/classes";
import { barsOf } from "./figures";

/** A tail smaller than this is the chart's ordinary cut, and not worth a remark. */
const NOTABLE_TAIL = 0.02;

function Bars({ distribution, median }: { distribution: Distribution; median: number | null }) {
  const bars = barsOf(distribution);
  const tallest = Math.max(...bars.map(({ chance }) => chance)) || 1;
  const end = bars.at(-1)?.last ?? 0;
  const beyond = bars.reduce((rest, { chance }) => rest - chance, 1);
  return (
    <div>
      <div className="length-bars" role="img" aria-label={analysisText.chartLabel(end)}>
        {bars.map(({ first, last, chance }) => (
          <span
            key={first}
            className={classes(median !== null && first <= median && median <= last && "median")}
            style={{ height: `${(100 * chance) / tallest}%` }}
            title={analysisText.bar(first, last, chance)}
          />
        ))}
      </div>
      <div className="length-axis" aria-hidden="true">
        {[0, end / 2, end].map((turns, index) => (
          <small key={index}>{analysisText.turns(Math.round(turns))}</small>
        ))}
      </div>
      {beyond > NOTABLE_TAIL && <small>{analysisText.beyondChart(beyond)}</small>}
    </div>
  );
}

export function LengthChart({ solo }: { solo: SoloFigures }) {
  const figures = [
    [analysisText.solo.shortest, solo.min_turns],
    [analysisText.solo.mean, solo.mean_turns],
    [analysisText.solo.median, solo.median_turns],
    [analysisText.solo.most, solo.percentiles?.["90"]],
  ] as const;

  return (
    <div className="figure">
      <h3>{analysisText.length}</h3>
      {solo.distribution ? (
        <Bars distribution={solo.distribution} median={solo.median_turns} />
      ) : (
        <small>{analysisText.missing}</small>
      )}
      <dl className="solo-figures">
        {figures.map(
          ([name, turns]) =>
            typeof turns === "number" && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{analysisText.turns(turns)}</dd>
              </div>
            ),
        )}
      </dl>
    </div>
  );
}
