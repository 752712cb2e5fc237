import type { Board } from "../api/types";
import { counted, listed } from "./format";

export const filesText = {
  paste: "Paste a board",
  example: "4 -> 14\n17 -> 7",
  layouts: "JSON, CSV, rows from a spreadsheet, or a line for each jump.",
  choose: "Or choose a file",
  nothingGiven: "Paste a board or choose a file first.",
  unreadable: "That file could not be read.",
  tooLarge: (bytes: number) => `That is too large for a board: the most is ${bytes / 1000} KB.`,
  contents: ({ size, ladders, snakes, portals }: Board) =>
    listed([
      counted(size, "cell"),
      counted(ladders.length, "ladder"),
      counted(snakes.length, "snake"),
      ...(portals.length > 0 ? [counted(portals.length, "portal")] : []),
    ]),
};
