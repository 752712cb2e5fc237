import type { Board, Option } from "../api/types";
import { messages } from "../i18n/messages";
import { cameToRest } from "../live/moves";
import { sentences } from "./sentences";

const t = messages("options");

function describeWay(option: Option, board: Board): string {
  if (option.outcome === "overshoot") return t("overshoot", { cell: option.to });
  if (option.steps === 0) return t("stay", { cell: option.to });
  const effect = cameToRest(option) ? board.cells[option.to] : undefined;
  return sentences(
    t("move", { steps: option.steps, cell: option.landed }),
    ...option.via.map((jump) => t(jump.kind, { cell: jump.to })),
    option.outcome === "won" ? t("won") : effect && t(effect),
  );
}

/** A few letters for the board, where the item's picture may hide the snake or ladder under it. */
export function tagOption({ item, landed, to }: Option): string {
  const jump = to !== landed && `${to > landed ? "↑" : "↓"}${to}`;
  return [!item && t("freeTag"), jump].filter(Boolean).join(" ");
}

/** What an option costs and where it leads, in full. */
export const describeOption = (option: Option, board: Board) =>
  sentences(t(option.item ? `spend.${option.item}` : "free"), describeWay(option, board));
