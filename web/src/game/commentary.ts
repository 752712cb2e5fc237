import type { GameEvent, TableEvent, ThrownEvent } from "../api/messages";
import { moveAt, type Move } from "../live/moves";

/** After a long absence, only this many moves are read out. It is more than a round of eight players. */
export const MOST_AT_ONCE = 16;

/** How far the commentary has got. */
export interface Bookmark {
  /** The number of moves that have been told. */
  turn: number;
  /** The last event told, of those that are not moves. */
  event?: GameEvent;
}

export type Remark = TableEvent | ThrownEvent | { type: "move"; move: Move } | { type: "missed"; count: number };

const turnOf = (event: TableEvent | ThrownEvent) => (event.type === "thrown" ? event.turn : event.table.turn);

/**
 * What there is to tell, in order, up to the `shown` turns. Moves come from the game's history and not from its
 * events, so those made while the connection was down are told too, once the history has been read.
 */
export function catchUp(from: Bookmark, events: GameEvent[], moves: Move[], shown: number): [Remark[], Bookmark] {
  const remarks: Remark[] = [];
  let { event } = from;
  let turn = Math.min(from.turn, shown);
  if (shown - turn > MOST_AT_ONCE) {
    remarks.push({ type: "missed", count: shown - turn - MOST_AT_ONCE });
    turn = shown - MOST_AT_ONCE;
  }

  function tellMovesUpTo(end: number): void {
    for (let move = moveAt(moves, turn); move && turn < end; move = moveAt(moves, ++turn)) {
      remarks.push({ type: "move", move });
    }
  }

  for (const next of events.slice(event ? events.indexOf(event) + 1 : 0)) {
    if (next.type === "moved") continue;
    tellMovesUpTo(Math.min(shown, turnOf(next)));
    if (turnOf(next) > turn) break;
    remarks.push(next);
    event = next;
  }
  tellMovesUpTo(shown);
  return [remarks, { turn, event }];
}
