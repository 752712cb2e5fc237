import { memo, useEffect, useRef } from "react";
import { hasEnded, isSeated, otherPeople, owns, wasRemoved } from "../api/table";
import type { Seat, Snapshot } from "../api/types";
import { ChancesBar } from "../chances/ChancesBar";
import { GameChat } from "../chat/GameChat";
import { Remark } from "../chat/Remark";
import { HandStrip } from "../items/HandStrip";
import { ItemGuide } from "../items/ItemGuide";
import { chancesAt } from "../live/state";
import type { LiveGame } from "../live/useLiveGame";
import { HostOptions } from "../people/HostOptions";
import { useSession } from "../session/session";
import { useSounds } from "../sound/useSounds";
import { useScene } from "../stage/useScene";
import { gameText } from "../text/game";
import { ErrorLine } from "../ui/Notice";
import { Announcer } from "./Announcer";
import { choosingOf, lightingOf } from "./choosing";
import { GameBoard } from "./GameBoard";
import { GameControls } from "./GameControls";
import { MoveList } from "./MoveList";
import { Players, SeatStatus } from "./Players";
import { Result } from "./Result";
import { Survey } from "./Survey";
import { TurnCard } from "./TurnCard";
import { useAttention } from "./useAttention";

// The table is drawn for every beat of a move, and the next beat waits for it, so what can sit those out does.
const Chat = memo(GameChat);

export function LiveTable({ game, live }: { game: Snapshot; live: LiveGame }) {
  const { user } = useSession();
  const positions = game.seats.map((seat) => seat.position);
  const scene = useScene({ ...game, positions }, live.moves, live.snapshots);
  // The result waits until the winning move has been shown.
  const over = hasEnded(game) && !scene.beat;
  const choosing = scene.choice ? choosingOf(scene.choice, game, live, user) : undefined;
  const removed = wasRemoved(user, game);
  const owners = game.seats.map((seat) => seat.user);
  const offersChat = isSeated(user, game) && !removed && otherPeople(user, owners).length > 0;
  const ownTurn = scene.dice && owns(user, game.seats[scene.dice.seat]) ? scene.dice.turn : undefined;
  useSounds(scene);
  useAttention(game, scene);

  // The waiting room may have left the page scrolled down, and the focus on a button that has gone.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus();
    scrollTo(0, 0);
  }, []);

  const statusOf = (seat: Seat) => (
    <>
      <SeatStatus seat={seat} skewMs={live.skewMs} />
      <Remark seat={seat} heard={live.chat} />
    </>
  );

  return (
    <div className="table">
      <h1 ref={title} className="unseen" tabIndex={-1}>
        {gameText.title}
      </h1>
      <GameBoard game={game} scene={scene} lighting={choosing && lightingOf(choosing)} ownTurn={ownTurn} fadeDeparted />
      <div className="table-side">
        {removed && (
          <div className="card removal">
            <ErrorLine error={gameText.removed} />
            <HostOptions game={game} />
          </div>
        )}
        {over ? (
          <Result
            game={game}
            announced={live.rematch}
            snapshots={live.snapshots}
            sawTheEnd={live.recent.some(({ type }) => type === "ended")}
          />
        ) : (
          <>
            {game.rules.power_ups && game.seats.length > 2 && <HandStrip seats={game.seats} hands={scene.hands} />}
            <Players game={game} scene={scene} status={statusOf} />
            <TurnCard game={game} live={live} scene={scene} choosing={choosing} />
            {!game.rated && <ChancesBar seats={game.seats} report={chancesAt(live, scene.shown)} />}
            <Survey game={game} scene={scene} />
            {game.rules.power_ups && <ItemGuide dice={game.rules.dice} />}
            <GameControls game={game} />
          </>
        )}
        {offersChat && <Chat game={game} live={live} />}
        <MoveList game={game} moves={live.moves} shown={scene.shown} />
      </div>
      <Announcer game={game} events={live.recent} moves={live.moves} shown={scene.shown} />
    </div>
  );
}
