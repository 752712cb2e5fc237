import { useEffect, useRef } from "react";
import { hasEnded } from "../api/table";
import type { Snapshot } from "../api/types";
import type { LiveGame } from "../live/useLiveGame";
import { useScene } from "../stage/useScene";
import { gameText } from "../text/game";
import { Announcer } from "./Announcer";
import { GameBoard } from "./GameBoard";
import { GameControls } from "./GameControls";
import { MoveList } from "./MoveList";
import { Players, SeatStatus } from "./Players";
import { Result } from "./Result";
import { TurnCard } from "./TurnCard";

export function LiveTable({ game, live }: { game: Snapshot; live: LiveGame }) {
  const positions = game.seats.map((seat) => seat.position);
  const scene = useScene({ ...game, positions }, live.moves, live.snapshots);
  // The result waits until the winning move has been shown.
  const over = hasEnded(game) && !scene.beat;

  // The waiting room may have left the page scrolled down, and the focus on a button that has gone.
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    title.current?.focus();
    scrollTo(0, 0);
  }, []);

  return (
    <div className="table">
      <h1 ref={title} className="unseen" tabIndex={-1}>
        {gameText.title}
      </h1>
      <GameBoard game={game} scene={scene} fadeDeparted />
      <div className="table-side">
        {over ? (
          <Result
            game={game}
            rematchAnnounced={live.rematchOffered}
            sawTheEnd={live.recent.some(({ type }) => type === "ended")}
          />
        ) : (
          <>
            <Players game={game} scene={scene} status={(seat) => <SeatStatus seat={seat} skewMs={live.skewMs} />} />
            <TurnCard game={game} live={live} scene={scene} />
            <GameControls game={game} />
          </>
        )}
        <MoveList game={game} moves={live.moves} shown={scene.shown} />
      </div>
      <Announcer game={game} events={live.recent} moves={live.moves} shown={scene.shown} />
    </div>
  );
}
