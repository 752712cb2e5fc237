import type { ReactNode } from "react";
import type { CellEffect } from "../api/types";
import { EFFECT_ICONS } from "../board/Landmarks";
import { studioText } from "../text/studio";
import { STROKES } from "../ui/Icon";
import { TOOLS, type Tool } from "./gestures";

const effectIcon = (effect: CellEffect) => (
  <g className={`daylight effect effect-${effect}`} transform="translate(12 12) scale(0.46)">
    <circle r="26" />
    {EFFECT_ICONS[effect]}
  </g>
);

const ICONS: Record<Tool, ReactNode> = {
  move: <path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" />,
  ladder: <path d={STROKES.ladder} />,
  snake: <path d={STROKES.snake} />,
  portal: <path d={STROKES.portal} />,
  bonus_roll: effectIcon("bonus_roll"),
  skip_turn: effectIcon("skip_turn"),
  power_up: effectIcon("power_up"),
  text: <path d="M5 7V4h14v3M12 4v16M9 20h6" />,
  erase: <path d="M9 20l-6-6L14 3l7 7-10 10zM8 9l7 7M9 20h12" />,
};

export function Toolbar({ tool, onChange }: { tool: Tool; onChange: (tool: Tool) => void }) {
  return (
    <div>
      <div className="tools" role="radiogroup" aria-label={studioText.toolsLabel}>
        {TOOLS.map((each) => (
          <label key={each} className="tool">
            <input type="radio" name="tool" checked={each === tool} onChange={() => onChange(each)} />
            <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
              {ICONS[each]}
            </svg>
            {studioText.tool(each)}
          </label>
        ))}
      </div>
      <p className="tool-hint">{studioText.toolHint(tool)}</p>
    </div>
  );
}
