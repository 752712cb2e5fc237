import { useEffect, useState } from "react";
import type { Board, Option, Spend } from "../api/types";
import { cameToRest } from "../live/moves";
import { itemsText } from "../text/items";
import { describeOption } from "../text/options";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { ItemIcon } from "./ItemIcon";

/** The options appear where Roll was, so a tap this soon was probably meant for Roll. */
const SECOND_TAP_MS = 1000;

function useJustAppeared(): boolean {
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return fresh;
}

/** The most telling thing on an option's way. */
function landmarkOf(option: Option, board: Board): IconName | undefined {
  if (option.outcome === "won") return "finish";
  return option.via.at(-1)?.kind ?? (cameToRest(option) ? board.cells[option.to] : undefined);
}

interface Props {
  options: Option[];
  board: Board;
  /** Left out while no choice can be sent. */
  onChoose?: (item: Spend) => void;
}

export function OptionButtons({ options, board, onChoose }: Props) {
  const fresh = useJustAppeared();
  return (
    <div className="options" role="group" aria-label={itemsText.options}>
      {options.map((option) => {
        const landmark = landmarkOf(option, board);
        const stays = option.outcome === "overshoot" || option.steps === 0;
        const description = describeOption(option, board);
        return (
          <button
            key={option.item}
            className={classes(
              "button option",
              landmark && `option-${landmark}`,
              fresh && option.item !== null && "option-guarded",
            )}
            title={description}
            aria-disabled={!onChoose}
            onClick={() => onChoose?.(option.item)}
          >
            <ItemIcon sign={option.item} />
            <span className="unseen">{description}</span>
            <small aria-hidden="true">{itemsText.spendLabel(option.item)}</small>
            <span className="option-end" aria-hidden="true">
              {landmark && <Icon name={landmark} />}
              {stays ? itemsText.stay : option.to}
            </span>
          </button>
        );
      })}
    </div>
  );
}
