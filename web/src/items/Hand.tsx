import { memo } from "react";
import { HAND_LIMIT } from "../api/items";
import type { Item } from "../api/types";
import { itemsText } from "../text/items";
import { range } from "../ui/fields";
import { ItemIcon } from "./ItemIcon";

/** A player's items, with an empty place for each one that they have room for. */
export const Hand = memo(function Hand({ items }: { items: Item[] }) {
  // Keyed by which copy of its kind it is, only a new item is mounted, and so only it springs in.
  const keyOf = (item: Item, index: number) => `${item} ${index - items.indexOf(item)}`;
  return (
    <span className="hand" role="img" aria-label={itemsText.hand(items)} title={itemsText.hand(items)}>
      {items.map((item, index) => (
        <ItemIcon key={keyOf(item, index)} sign={item} />
      ))}
      {range(items.length + 1, HAND_LIMIT).map((place) => (
        <span key={place} className="hand-space" />
      ))}
    </span>
  );
});
