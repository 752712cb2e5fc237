import type { Tool } from "../studio/gestures";
import { messages } from "../i18n/messages";
import { isolate } from "./format";

const t = messages("studio");

export const studioText = {
  ...t.plain(),
  remove: (name: string) => t("remove", { name: isolate(name) }),

  resolutions: t.plain("resolutions"),
  by: (name: string) => t("by", { name: isolate(name) }),
  copyName: (name: string) => (name ? t("copyName", { name }) : ""),

  tool: (tool: Tool) => t(`tools.${tool}`),
  toolHint: (tool: Tool) => t(`tools.${tool}.hint`),
  mistakes: (count: number) => t("mistakes", { count }),
  moreMistakes: (count: number) => t("moreMistakes", { count }),

  panels: t.plain("panels"),
  kinds: t.plain("kinds"),
  ofJump: (field: string, row: number) => t("ofJump", { field, row }),
  ofNewJump: (field: string) => t("ofNewJump", { field }),
  removeJump: (row: number) => t("removeJump", { row }),
  showMore: (count: number) => t("showMore", { count }),
  wholeNumber: (min: number, max: number) => t("wholeNumber", { min, max }),

  effects: t.plain("effects"),
  labelHint: (characters: number) => t("labelHint", { characters }),
  clearCell: (cell: number) => t("clearCell", { cell }),

  numberings: t.plain("numberings"),

  download: (format: string) => t("download", { format: format.toUpperCase() }),
};
