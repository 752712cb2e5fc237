import type { Snapshot } from "../api/types";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { describeMove } from "../text/moves";

function captionFor(game: Snapshot, { move, beat, shown }: Scene): string {
  const names = game.seats.map((seat) => seat.name);
  if (beat?.kind === "throw") return gameText.rolling;
  if (move) return describeMove(move, names, game.board);
  return shown === 0 ? gameText.goesFirst(names[game.first_seat ?? 0] ?? "") : "";
}

/** What just happened, in a sentence. A live game has an announcer of its own. */
export function Caption({ game, scene, announce }: { game: Snapshot; scene: Scene; announce?: boolean }) {
  return (
    <p className="caption" aria-live={announce ? "polite" : undefined}>
      {captionFor(game, scene)}
    </p>
  );
}
