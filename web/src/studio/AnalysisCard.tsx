import type { Analysis } from "../api/analysis";
import { analysisText } from "../text/analysis";
import { classes } from "../ui/classes";
import { range, Select } from "../ui/fields";
import { Notes } from "../ui/Notes";
import { LengthChart } from "./LengthChart";
import type { Review } from "./useReview";

const PACES = [3, 6, 10, 15, 30];

function GameLength({ analysis: { table, intervals }, secondsATurn }: { analysis: Analysis; secondsATurn: number }) {
  const turns = table?.mean_total_turns;
  if (!turns) return <small>{analysisText.lengthMissing}</small>;
  const seconds = turns * secondsATurn;
  return (
    <div className="figure">
      <div className="headline-figures">
        <p>
          <strong>{analysisText.turns(turns)}</strong> {analysisText.turnsInAll}
          {intervals && <small>{analysisText.turnsRange(intervals.mean_total_turns)}</small>}
        </p>
        <p>
          <strong>{analysisText.timeAmount(seconds)}</strong> {analysisText.timeUnit(seconds)}
        </p>
      </div>
      <small>{analysisText.estimate(secondsATurn)}</small>
    </div>
  );
}

function SeatChances({ analysis: { table, intervals } }: { analysis: Analysis }) {
  const chances = table?.win_probability ?? [];
  const best = Math.max(...chances);
  return (
    <div className="figure">
      <h3>{analysisText.chances}</h3>
      {chances.length === 0 && <small>{analysisText.missing}</small>}
      <ol className="seat-chances">
        {chances.map((chance, seat) => {
          const interval = intervals?.win_probability[seat];
          return (
            <li key={seat} className={`seat-${seat}`}>
              <span>{analysisText.seat(seat)}</span>
              <span className="seat-bar" style={{ width: `${(100 * chance) / best}%` }} />
              <strong>{analysisText.percent(chance)}</strong>
              {interval && <small>{analysisText.percentRange(interval)}</small>}
            </li>
          );
        })}
      </ol>
      {intervals && <small>{analysisText.ranges(intervals.confidence)}</small>}
    </div>
  );
}

export function AnalysisCard({ review }: { review: Review }) {
  const { analysis, state, secondsATurn } = review;
  const current = state === "analysed";
  const quietlyUpdating = state === "working" && analysis !== null;
  return (
    <section className="card analysis" aria-label={analysisText.title} data-state={state}>
      <div className="card-heading">
        <h2>{analysisText.title}</h2>
        {analysis && (
          <span className={classes("badge", current && (analysis.method === "exact" ? "badge-you" : "badge-warning"))}>
            {current ? analysisText.methods[analysis.method] : analysisText.updating}
          </span>
        )}
      </div>
      <div className="field-grid">
        <Select
          label={analysisText.players}
          value={review.players}
          choices={range(2, 8)}
          onChange={review.setPlayers}
        />
        <Select label={analysisText.pace} value={secondsATurn} choices={PACES} onChange={review.setSecondsATurn} />
      </div>
      {!current && !quietlyUpdating && <p role="status">{analysisText.states[state]}</p>}
      {analysis && (
        <div className={classes("stack", !current && "stale")}>
          <GameLength analysis={analysis} secondsATurn={secondsATurn} />
          <LengthChart solo={analysis.solo} />
          <SeatChances analysis={analysis} />
          <Notes notes={analysis.notes} />
        </div>
      )}
    </section>
  );
}
