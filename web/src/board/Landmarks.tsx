import { use, type ReactNode } from "react";
import type { CellEffect } from "../api/types";
import { gameText } from "../text/game";
import { CELL, START_HEIGHT, type Grid } from "./grid";
import { startWidth } from "./placement";
import { ThemeOfBoard, type BoardTheme } from "./theme";

const PORTAL_COLOURINGS = 4;

interface AtCell {
  grid: Grid;
  cell: number;
  /** Small and in the top right corner, to leave the cell to its label. */
  aside: boolean;
}

function Emblem({ grid, cell, aside, className, children }: AtCell & { className: string; children: ReactNode }) {
  const { x, y } = grid.anchor(cell);
  const corner = grid.corner(cell);
  const transform = aside ? `translate(${corner.x + 77} ${corner.y + 23}) scale(0.62)` : `translate(${x} ${y + 3})`;
  return (
    <g className={className} transform={transform}>
      {children}
    </g>
  );
}

export function Start({ grid, seats }: { grid: Grid; seats: number }) {
  return (
    <g className="start" transform={`translate(0 ${grid.rows * CELL})`}>
      <rect x="3.5" y="3.5" width={startWidth(grid, seats) - 7} height={START_HEIGHT - 7} rx="26" />
      <path d="M3.5 40V-1H34L52-20L70-1H100V40Z" />
      <path className="start-arrow" d="M43 3L52-7L61 3" />
      <text x="24" y="52">
        {gameText.start}
      </text>
    </g>
  );
}

/** A cup, a treasure chest and a lotus. */
const PRIZES: Record<BoardTheme, { behind: string; body: string; jewel: string }> = {
  jungle: {
    behind: "M-15-15H-25Q-26 2-11 3M15-15H25Q26 2 11 3",
    body: "M-17-21H17V-8Q17 8 4 11V19H13V28H-13V19H-4V11Q-17 8-17-8Z",
    jewel: "M0-15L2.6-9L9-8.5L4-4.2L5.6 2L0-1.4L-5.6 2L-4-4.2L-9-8.5L-2.6-9Z",
  },
  ocean: {
    behind: "M-22-2Q-22-19-8-19H8Q22-19 22-2Z",
    body: "M-24-2H24V25H-24ZM-14-2V25M14-2V25",
    jewel: "M-6-7H6V9L0 13L-6 9Z",
  },
  heritage: {
    behind: "M0 24Q-30 24-31 0Q-8 0 0 24Q8 0 31 0Q30 24 0 24",
    body: "M0 24Q-25 12-20-14Q0-4 0 24Q0-4 20-14Q25 12 0 24",
    jewel: "M0 24Q-19 0 0-23Q19 0 0 24",
  },
};

export function Finish({ grid, aside }: Omit<AtCell, "cell">) {
  const { behind, body, jewel } = PRIZES[use(ThemeOfBoard)];
  return (
    <Emblem grid={grid} cell={grid.size} aside={aside} className="trophy">
      <path className="trophy-behind" d={behind} />
      <path d={body} />
      <path className="trophy-jewel" d={jewel} />
    </Emblem>
  );
}

/** One end of a portal. It names the other end, so that pairs are not told by colour alone. */
export function Portal({ other, variant, ...at }: AtCell & { other: number; variant: number }) {
  return (
    <Emblem {...at} className={`portal portal-${variant % PORTAL_COLOURINGS}`}>
      <circle className="portal-glow" r="33" />
      <circle className="portal-swirl" r="28" pathLength="60" />
      <circle className="portal-core" r="22" />
      <text y="7" fontSize={other < 1000 ? 21 : 15}>
        {other}
      </text>
    </Emblem>
  );
}

export const EFFECT_ICONS: Record<CellEffect, ReactNode> = {
  skip_turn: <path d="M-11-14H11V-9L3 0L11 9V14H-11V9L-3 0L-11-9Z" />,
  bonus_roll: <path d="M-17-2H-11V-8H-6V-2H0V3H-6V9H-11V3H-17ZM3-8L10-13H15V13H9V-6L5-3Z" />,
  power_up: <path d="M4-17L-11 3H-2L-4 17L11-3H2Z" />,
};

export function SpecialCell({ effect, ...at }: AtCell & { effect: CellEffect }) {
  return (
    <Emblem {...at} className={`effect effect-${effect}`}>
      <circle r="26" />
      {EFFECT_ICONS[effect]}
    </Emblem>
  );
}
