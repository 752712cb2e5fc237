import type { Tournament } from "../api/tournament";
import { useSocketStatus } from "../live/tab-socket";
import { tournamentText as text } from "../text/tournament";
import { Progress } from "./Progress";

export function Heading({ tournament }: { tournament: Tournament }) {
  const { offline } = useSocketStatus();
  return (
    <div className="cup-heading">
      {offline && (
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
