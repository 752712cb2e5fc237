import { owns } from "../api/table";
import type { Snapshot, User } from "../api/types";
import { useSession } from "../session/session";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { describeChoosing, describeMove } from "../text/moves";

function captionFor(game: Snapshot, { move, beat, shown, choice }: Scene, user: User | null): string {
  const names = game.seats.map((seat) => seat.name);
  if (beat?.kind === "throw") return gameText.rolling;
  if (choice) return describeChoosing(choice, names, owns(user, game.seats[choice.seat]));
  if (move) return describeMove(move, names, game.board);
  return shown === 0 ? gameText.goesFirst(names[game.first_seat ?? 0] ?? "") : "";
}

interface Props {
  game: Snapshot;
  scene: Scene;
  announce?: boolean;
  /** Something else to say in its place. */
  text?: string;
}

/** What just happened, in a sentence. A live game has an announcer of its own. */
export function Caption({ game, scene, announce, text }: Props) {
  const { user } = useSession();
  return (
    <p className="caption" aria-live={announce ? "polite" : undefined}>
      {text ?? captionFor(game, scene, user)}
    </p>
  );
}
