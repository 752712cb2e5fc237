import type { Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { Progress } from "./Progress";

/** `stale` says that the latest attempt to read the tournament failed. */
export function Heading({ tournament, stale }: { tournament: Tournament; stale: boolean }) {
  return (
    <div className="cup-heading">
      {stale && (
        <p className="offline" role="alert">
          {text.offline}
        </p>
      )}
      <div>
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <p>{text.summary(tournament)}</p>
      </div>
      <Progress tournament={tournament} />
    </div>
  );
}
