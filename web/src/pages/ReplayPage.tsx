import { api } from "../api/http";
import { hasEnded } from "../api/table";
import { ReplayTable } from "../game/ReplayTable";
import { replayText } from "../text/replay";
import { roomText } from "../text/room";
import { Notice, NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

export function ReplayPage({ id }: { id: string }) {
  // In this order, a game that has ended is never paired with an unfinished record.
  const loaded = useLoaded(async () => ({ game: await api.game(id), record: await api.record(id) }), [id]);
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const { game, record } = loaded.value;
  if (!hasEnded(game)) {
    return (
      <Notice title={replayText.notEnded}>
        <Link className="button button-primary" href={paths.game(id)}>
          {replayText.watchLive}
        </Link>
      </Notice>
    );
  }
  if (game.first_seat === null) return <Notice title={roomText.closed}>{roomText.closedReason}</Notice>;
  return <ReplayTable game={game} record={record} />;
}
