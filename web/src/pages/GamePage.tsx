import { lazy, Suspense, type ComponentType } from "react";
import { wasRemoved } from "../api/table";
import type { Snapshot } from "../api/types";
import { useChancesShown } from "../chances/preference";
import { LiveTable } from "../game/LiveTable";
import { useLiveGame, type LiveGame } from "../live/useLiveGame";
import { HostOptions } from "../people/HostOptions";
import { MatchStarting } from "../queue/MatchStarting";
import { WaitingRoom } from "../room/WaitingRoom";
import { useSession } from "../session/session";
import { commonText } from "../text/common";
import { gameText } from "../text/game";
import { roomText } from "../text/room";
import { Loading, Notice } from "../ui/Notice";

// Should its code fail to load, the game goes on without it.
const TableBanner = lazy<ComponentType<{ game: Snapshot; skewMs: number }>>(() =>
  import("../tournament/TableBanner").then(
    (module) => ({ default: module.TableBanner }),
    () => ({ default: () => null }),
  ),
);

function Stage({ live }: { live: LiveGame }) {
  const { user } = useSession();
  const { game } = live;
  if (live.link === "missing") return <Notice title={commonText.noSuchGame}>{commonText.checkLink}</Notice>;
  if (live.link === "damaged") {
    return (
      <Notice title={gameText.damaged} icon="alert" urgent>
        <p>{gameText.damagedHint}</p>
      </Notice>
    );
  }
  if (!game && live.link === "offline") {
    return (
      <Notice title={gameText.unreachable} icon="offline">
        <p>{gameText.unreachableHint}</p>
      </Notice>
    );
  }
  if (!game) return <Loading />;
  if (game.first_seat === null && wasRemoved(user, game)) {
    return (
      <Notice title={roomText.removed} urgent>
        <HostOptions game={game} />
      </Notice>
    );
  }
  if (game.status === "waiting" && game.matched) return <MatchStarting room={game} skewMs={live.skewMs} />;
  if (game.status === "waiting") return <WaitingRoom room={game} live={live} />;
  if (game.first_seat === null && game.tournament) {
    return <Notice title={gameText.gameOver}>{game.end_reason && gameText.endReasons[game.end_reason]}</Notice>;
  }
  if (game.first_seat === null) {
    return <Notice title={roomText.closed}>{gameText.restored(game) ?? roomText.closedReason}</Notice>;
  }
  return <LiveTable game={game} live={live} />;
}

/** One address serves a game's whole life, for its players and for anyone watching. */
export function GamePage({ id }: { id: string }) {
  const live = useLiveGame(id, useSession().user?.id, useChancesShown());
  return (
    <>
      {live.link === "offline" && live.game && (
        <p className="offline" role="alert">
          {gameText.offline}
        </p>
      )}
      {live.game?.tournament && (
        <Suspense>
          <TableBanner game={live.game} skewMs={live.skewMs} />
        </Suspense>
      )}
      <Stage live={live} />
    </>
  );
}
