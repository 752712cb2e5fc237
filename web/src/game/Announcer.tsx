import type { GameEvent } from "../api/messages";
import { owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import { moveAt, type Move } from "../live/moves";
import { useSession } from "../session/session";
import { gameText } from "../text/game";
import { describeChoosing, describeEvent, describeMove } from "../text/moves";

interface Props {
  game: Snapshot;
  events: GameEvent[];
  moves?: Move[];
  /** The number of turns that the picture has shown. Nothing is announced ahead of it. */
  shown: number;
}

/** Appends a line for each event, so that a screen reader queues quick moves instead of dropping them. */
export function Announcer({ game, events, moves = [], shown }: Props) {
  const { user } = useSession();
  const names = game.seats.map((seat) => seat.name);

  function callToRoll(seat: number | null): string {
    if (seat === null || !owns(user, game.seats[seat])) return "";
    return ` ${seat === soleSeat(user, game) ? gameText.yourTurn : gameText.turnOf(names[seat] ?? "")}.`;
  }

  function describe(event: GameEvent): string | null {
    if (event.type === "thrown") return describeChoosing(event, names, owns(user, game.seats[event.seat]));
    if (event.type !== "moved") return describeEvent(event);
    const move = moveAt(moves, event.turn);
    return move ? describeMove(move, names, game.board) + callToRoll(move.next_seat) : null;
  }

  function isDue(event: GameEvent): boolean {
    if (event.type === "moved") return event.turn < shown;
    return (event.type === "thrown" ? event.turn : event.table.turn) <= shown;
  }

  return (
    <div className="unseen" role="log" aria-live="polite" aria-relevant="additions">
      {events.filter(isDue).map((event) => (
        <p key={event.version}>{describe(event)}</p>
      ))}
    </div>
  );
}
