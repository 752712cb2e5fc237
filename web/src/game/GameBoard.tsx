import type { Snapshot } from "../api/types";
import { BoardView } from "../board/BoardView";
import type { Lighting } from "../board/marks";
import type { Scene } from "../stage/useScene";

interface Props {
  game: Snapshot;
  scene: Scene;
  /** A replay leaves this off, as those who resigned were still playing at the time. */
  fadeDeparted?: boolean;
  lighting?: Lighting;
}

export function GameBoard({ game, scene, fadeDeparted, lighting }: Props) {
  const pieces = game.seats.map((seat, index) => ({
    name: seat.name,
    position: scene.positions[index] ?? 0,
    faded: fadeDeparted && seat.control === "forfeited",
  }));
  return (
    <div className="table-board">
      <BoardView
        board={game.board}
        pieces={pieces}
        activeSeat={scene.activeSeat}
        beat={scene.beat}
        lighting={lighting}
      />
    </div>
  );
}
