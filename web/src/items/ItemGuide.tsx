import { memo } from "react";
import { ITEMS } from "../api/items";
import type { Dice } from "../api/types";
import { itemsText } from "../text/items";
import { ItemIcon } from "./ItemIcon";

export const ItemGuide = memo(function ItemGuide({ dice }: { dice: Dice }) {
  return (
    <ul className="item-guide" aria-label={itemsText.title}>
      {ITEMS.map((item) => (
        <li key={item}>
          <ItemIcon sign={item} />
          <strong>{itemsText.name(item)}</strong>
          {itemsText.line(item, dice.faces)}
        </li>
      ))}
    </ul>
  );
});
