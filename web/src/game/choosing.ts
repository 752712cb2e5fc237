import { owns } from "../api/table";
import type { Snapshot, Spend, Thrown, User } from "../api/types";
import { worthMarking, type Lighting } from "../board/marks";
import type { LiveGame } from "../live/useLiveGame";
import { tagOption } from "../text/options";

/** A choice that is on show, as this device meets it. */
export interface Choosing extends Thrown {
  mine: boolean;
  /** Left out unless this device can send the choice now. */
  choose?: (item: Spend) => void;
}

export const canSend = (live: LiveGame) => !live.game?.paused && !live.rolling && live.link === "online";

export function choosingOf(thrown: Thrown, game: Snapshot, live: LiveGame, user: User | null): Choosing {
  const mine = owns(user, game.seats[thrown.seat]);
  const choose = (item: Spend) => live.choose(thrown.turn, item);
  return { ...thrown, mine, choose: mine && canSend(live) ? choose : undefined };
}

export function lightingOf({ seat, options, mine, choose }: Choosing): Lighting {
  const marks = worthMarking(options).map((option) => ({
    item: option.item,
    cell: option.landed,
    tag: tagOption(option),
  }));
  return { seat, marks, spotlight: mine, onPick: choose };
}
