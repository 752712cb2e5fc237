import type { ReactNode } from "react";
import { EFFECT_ICONS } from "../board/Landmarks";
import { studioText } from "../text/studio";
import { TOOLS, type Tool } from "./gestures";

const effectIcon = (effect: "bonus_roll" | "skip_turn") => (
  <g className={`effect effect-${effect}`} transform="translate(12 12) scale(0.46)">
    <circle r="26" />
    {EFFECT_ICONS[effect]}
  </g>
);

const ICONS: Record<Tool, ReactNode> = {
  move: <path d="M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3" />,
  ladder: <path d="M9 2L5 22M19 2l-4 20M8 7h10M7 12h10M6 17h10" />,
  snake: <path d="M4 20c9 3 15-1 12-5-2-3-10-1-9-7 1-3 4-4 8-3a2.5 2 0 1 0 0-.1" />,
  portal: <path d="M12 3a9 9 0 1 0 .1 0M12 8a4 4 0 1 0 .1 0" />,
  bonus_roll: effectIcon("bonus_roll"),
  skip_turn: effectIcon("skip_turn"),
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
            {studioText.tools[each].label}
          </label>
        ))}
      </div>
      <p className="tool-hint">{studioText.tools[tool].hint}</p>
    </div>
  );
}
