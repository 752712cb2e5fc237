import { useEffect, useState } from "react";
import { createPortal, flushSync } from "react-dom";
import { BoardArt } from "../board/BoardArt";
import { Grid } from "../board/grid";
import { rulesFrom, weightsAreReadable } from "../room/draft";
import { homeText } from "../text/home";
import { describeRules } from "../text/rules";
import { pictureOf, type Design } from "./design";

/** Leaves room on the start for this many counters. */
const COUNTERS = 4;

function usePrinting(): boolean {
  const [printing, setPrinting] = useState(false);
  useEffect(() => {
    // The browser lays out the pages as soon as this event returns.
    const begin = () => flushSync(() => setPrinting(true));
    const end = () => setPrinting(false);
    addEventListener("beforeprint", begin);
    addEventListener("afterprint", end);
    return () => {
      removeEventListener("beforeprint", begin);
      removeEventListener("afterprint", end);
    };
  }, []);
  return printing;
}

/** Takes the page's place on paper. It has every cell of a board however large, so it exists only while printing. */
export function PrintSheet({ design }: { design: Design }) {
  if (!usePrinting()) return null;
  const board = pictureOf(design);
  const grid = new Grid(board);
  const rules = weightsAreReadable(design.weights) ? rulesFrom(design) : design.rules;
  return createPortal(
    <div className="print-sheet">
      <h1 dir="auto">{board.name || homeText.title}</h1>
      <div className="print-board">
        <BoardArt board={board} grid={grid} seats={COUNTERS} box={grid.bounds} />
      </div>
      <p>{describeRules(board, rules).join(" ")}</p>
    </div>,
    document.body,
  );
}
