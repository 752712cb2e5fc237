import type { Item, Seat } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { Hand } from "./Hand";

/** Every hand at a glance, for a screen too short for the list of players. Screen readers have that list. */
export function HandStrip({ seats, hands }: { seats: Seat[]; hands: Item[][] }) {
  return (
    <ol className="hand-strip" aria-hidden="true">
      {seats.map(({ name }, seat) => (
        <li key={seat}>
          <TokenFace seat={seat} name={name} />
          <Hand items={hands[seat] ?? []} />
        </li>
      ))}
    </ol>
  );
}
