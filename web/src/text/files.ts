import type { Board } from "../api/types";
import { messages } from "../i18n/messages";
import { listed } from "./format";

const t = messages("files");

export const filesText = {
  ...t.plain(),
  example: "4 -> 14\n17 -> 7",
  tooLarge: (bytes: number) => t("tooLarge", { kilobytes: bytes / 1000 }),
  contents: ({ size, ladders, snakes, portals }: Board) =>
    listed([
      t("cells", { count: size }),
      t("ladders", { count: ladders.length }),
      t("snakes", { count: snakes.length }),
      ...(portals.length > 0 ? [t("portals", { count: portals.length })] : []),
    ]),
};
