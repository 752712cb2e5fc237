import { useEffect, useRef } from "react";
import type { GameEvent } from "../api/messages";
import { owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import type { Move } from "../live/moves";
import { useSession } from "../session/session";
import { callToRoll, describeChoosing, describeEvent, describeMissed, describeMove } from "../text/moves";
import { sentences } from "../text/sentences";
import { catchUp, type Bookmark, type Remark } from "./commentary";

const LINES_KEPT = 40;

interface Props {
  game: Snapshot;
  events: GameEvent[];
  moves?: Move[];
  /** The number of turns that the picture has shown. Nothing is announced ahead of it. */
  shown: number;
}

/**
 * Appends a line for each event, so that a screen reader queues quick moves instead of dropping them. The lines are
 * kept out of React's hands, since one that was drawn again would be read again.
 */
export function Announcer({ game, events, moves = [], shown }: Props) {
  const { user } = useSession();
  const log = useRef<HTMLDivElement>(null);
  const bookmark = useRef<Bookmark>(null);
  const names = game.seats.map((seat) => seat.name);

  function callOn(seat: number | null): string | null {
    if (seat === null || !owns(user, game.seats[seat])) return null;
    return callToRoll(seat === soleSeat(user, game) ? undefined : names[seat]);
  }

  function describe(remark: Remark): string | null {
    switch (remark.type) {
      case "move": {
        const { move } = remark;
        return sentences(describeMove(move, names, game.board), move.turn === game.turn - 1 && callOn(move.next_seat));
      }
      case "missed":
        return describeMissed(remark.count);
      case "thrown":
        return describeChoosing(remark, names, owns(user, game.seats[remark.seat]));
      default:
        return describeEvent(remark);
    }
  }

  function say(line: string | null): void {
    if (!line || !log.current) return;
    log.current.append(Object.assign(document.createElement("p"), { textContent: line }));
    if (log.current.childElementCount > LINES_KEPT) log.current.firstElementChild?.remove();
  }

  useEffect(() => {
    const arriving = bookmark.current === null;
    // What happened before the start was told in the waiting room.
    const opening = { turn: shown, event: events.filter(({ type }) => type !== "started").at(-1) };
    const [remarks, reached] = catchUp(bookmark.current ?? opening, events, moves, shown);
    bookmark.current = reached;
    for (const remark of remarks) say(describe(remark));
    if (arriving)
      say(
        game.thrown
          ? describeChoosing(game.thrown, names, owns(user, game.seats[game.thrown.seat]))
          : callOn(game.next_seat),
      );
  });

  return <div ref={log} className="unseen" role="log" aria-live="polite" aria-relevant="additions" />;
}
