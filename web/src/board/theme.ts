import { createContext } from "react";
import type { Settings } from "../settings/settings";

export type BoardTheme = Settings["boardTheme"];

/** Outside a frame, as on paper, a board is a jungle. */
export const ThemeOfBoard = createContext<BoardTheme>("jungle");
