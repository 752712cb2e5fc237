import type { Snapshot } from "../api/types";
import { BoardFrame, type FrameProps } from "../board/BoardFrame";
import { BoardView } from "../board/BoardView";
import { CameraFrame } from "../board/CameraFrame";
import type { Lighting } from "../board/marks";
import { fitsWhole } from "../board/visibility";
import type { Scene } from "../stage/useScene";

interface Props {
  game: Snapshot;
  scene: Scene;
  /** A replay leaves this off, as those who resigned were still playing at the time. */
  fadeDeparted?: boolean;
  lighting?: Lighting;
  /** The turn on show, if it is the viewer's own. A large board comes back to the play for each. */
  ownTurn?: number;
}

export function GameBoard({ game, scene, fadeDeparted, lighting, ownTurn }: Props) {
  const pieces = game.seats.map((seat, index) => ({
    name: seat.name,
    position: scene.positions[index] ?? 0,
    faded: fadeDeparted && seat.control === "forfeited",
  }));

  function frame(props: FrameProps) {
    if (fitsWhole(props.grid)) return <BoardFrame {...props} />;
    return <CameraFrame {...props} travelMs={scene.beat?.ms} recall={ownTurn} />;
  }

  return (
    <div className="table-board">
      <BoardView
        board={game.board}
        pieces={pieces}
        activeSeat={scene.activeSeat}
        beat={scene.beat}
        lighting={lighting}
        frame={frame}
      />
    </div>
  );
}
