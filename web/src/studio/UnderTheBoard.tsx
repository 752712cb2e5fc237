import { analysisText } from "../text/analysis";
import { classes } from "../ui/classes";
import { hottest } from "./figures";
import type { Review } from "./useReview";

function HeatKey({ visits }: { visits: number[] }) {
  return (
    <p className="heat-key">
      {analysisText.cold}
      <span className="heat-scale" />
      {analysisText.hot(hottest(visits))}
    </p>
  );
}

interface Props {
  review: Review;
  heat: boolean;
  onHeat: (heat: boolean) => void;
}

/** The heat map's switch, and the length of a game, which stays in sight while drawing even on a phone. */
export function UnderTheBoard({ review: { analysis, state, secondsATurn }, heat, onHeat }: Props) {
  const turns = analysis?.table?.mean_total_turns;
  return (
    <>
      <div className="board-footer">
        <label className="switch">
          <input type="checkbox" checked={heat} onChange={(event) => onHeat(event.target.checked)} />
          {analysisText.heatMap}
        </label>
        <p className={classes(state !== "analysed" && "stale")} role="status">
          {turns && analysisText.summary(turns, turns * secondsATurn)}
          {turns && analysis.method === "simulated" && ` (${analysisText.methods.simulated})`}
        </p>
      </div>
      {heat && analysis && <HeatKey visits={analysis.visits} />}
    </>
  );
}
