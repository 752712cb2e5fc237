// A wish is kept in the address of the queue's page, so that a reload can queue for it again.
import { MAX_SEATS, MIN_SEATS, MODES, type Wish } from "../api/queue";
import type { Snapshot } from "../api/types";
import { paths } from "../ui/router";

export const queuePath = (wish: Wish) => paths.queue([wish.mode, wish.seats, ...wish.with].join("/"));

export function wishAt(path: string): Wish | null {
  const [, , modeName, seatCount, ...friends] = path.split("/");
  const mode = MODES.find((known) => known === modeName);
  const seats = Number(seatCount);
  if (!mode || !Number.isInteger(seats) || seats < MIN_SEATS || seats > MAX_SEATS) return null;
  return { mode, seats, with: friends.filter(Boolean) };
}

/** The wish for another game like this one. Power-ups tell the mode, as a ranked wait may end in an unrated game. */
export function wishLike({ rules, capacity }: Snapshot): Wish {
  return { mode: rules.power_ups ? "ranked" : "classic", seats: capacity, with: [] };
}
