import type { Board } from "../api/types";
import { messages } from "../i18n/messages";
import type en from "../locales/en/files.json";
import { listed } from "./format";

const t = messages<typeof en>("files");

export const filesText = {
  paste: t("paste"),
  example: "4 -> 14\n17 -> 7",
  layouts: t("layouts"),
  choose: t("choose"),
  nothingGiven: t("nothingGiven"),
  unreadable: t("unreadable"),
  tooLarge: (bytes: number) => t("tooLarge", { kilobytes: bytes / 1000 }),
  contents: ({ size, ladders, snakes, portals }: Board) =>
    listed([
      t("cells", { count: size }),
      t("ladders", { count: ladders.length }),
      t("snakes", { count: snakes.length }),
      ...(portals.length > 0 ? [t("portals", { count: portals.length })] : []),
    ]),
};
