import type { ReactNode } from "react";
import { ITEM_SPENT } from "../api/items";
import type { Item, Spend } from "../api/types";

/** An item, a way to spend one, or null for the throw as it fell. */
export type Sign = Item | Spend;

const written = (text: string) => <text y="12">{text}</text>;

const PICTURES: Record<NonNullable<Sign>, ReactNode> = {
  nudge: written("±1"),
  nudge_up: written("+1"),
  nudge_down: written("−1"),
  flip: <path d="M-16-4A17 17 0 0 1 14-9M16-19V-7H4M16 4A17 17 0 0 1-14 9M-16 19V7H-4" />,
  double: written("×2"),
};
const FOOTPRINTS = [-1, 1].map((side) => (
  <g key={side} className="footprint" transform={`translate(${side * 9.5} ${side * -4}) rotate(${side * 8})`}>
    <ellipse cy="-6" rx="6.5" ry="10" />
    <circle cy="11" r="5" />
  </g>
));

function colourOf(sign: Sign): Item | "free" {
  if (sign === null) return "free";
  return sign === "nudge" ? sign : ITEM_SPENT[sign];
}

/** A tile 60 units across, around the origin. It is square because the board's own emblems are round. */
export function ItemTile({ sign }: { sign: Sign }) {
  return (
    <g className={`item item-${colourOf(sign)}`}>
      <rect x="-28" y="-28" width="56" height="56" rx="15" />
      {sign ? PICTURES[sign] : FOOTPRINTS}
    </g>
  );
}

export function ItemIcon({ sign }: { sign: Sign }) {
  return (
    <svg className="item-icon" viewBox="-30 -30 60 60" aria-hidden="true">
      <ItemTile sign={sign} />
    </svg>
  );
}
