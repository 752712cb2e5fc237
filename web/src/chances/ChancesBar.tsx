import { memo } from "react";
import type { Chances } from "../api/messages";
import type { Seat } from "../api/types";
import { total } from "../live/moves";
import { gameText } from "../text/game";
import { ChanceList } from "./ChanceList";
import { showChances, useChancesShown } from "./preference";

/** It takes the same room before the first report as after, so nothing jumps when that comes. */
export const ChancesBar = memo(function ChancesBar({ seats, report }: { seats: Seat[]; report?: Chances }) {
  const shown = useChancesShown();
  const chances = report?.chances ?? [];
  return (
    <section className="chances" aria-label={gameText.chances}>
      <div className="chances-heading">
        {shown && <h2>{gameText.chances}</h2>}
        {shown && report?.exact === false && <span className="badge">{gameText.estimated}</span>}
        <button
          className="text-button"
          aria-label={shown ? gameText.hideChances : undefined}
          onClick={() => showChances(!shown)}
        >
          {shown ? gameText.hide : gameText.showChances}
        </button>
      </div>
      {shown && (
        <>
          <div className="chances-bar" aria-hidden="true">
            {chances.map((_, seat) => (
              <span
                key={seat}
                className={`seat-fill seat-${seat}`}
                style={{ translate: `${100 * total(chances.slice(0, seat))}%` }}
              />
            ))}
          </div>
          <ChanceList seats={seats} chances={chances} />
        </>
      )}
    </section>
  );
});
