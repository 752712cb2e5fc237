import type { CSSProperties, ReactNode } from "react";
import { useSettings } from "../settings/settings";
import type { Grid } from "./grid";
import { ThemeOfBoard, type BoardTheme } from "./theme";
import { windowSize } from "./visibility";

interface Props {
  grid: Grid;
  /** This device's choice, unless given. */
  theme?: BoardTheme;
  children: ReactNode;
}

/** The wood, rope or cloth around a board. It gives the theme to all that is inside. */
export function Border({ grid, theme, children }: Props) {
  const { boardTheme } = useSettings();
  const { width, height } = windowSize(grid);
  const shown = theme ?? boardTheme;
  return (
    <div className="board" data-board-theme={shown} style={{ "--aspect": width / height } as CSSProperties}>
      <ThemeOfBoard value={shown}>{children}</ThemeOfBoard>
    </div>
  );
}
