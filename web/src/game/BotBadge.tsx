import { memo } from "react";
import type { BotLevel } from "../api/types";
import { gameText } from "../text/game";

export const BotBadge = memo(function BotBadge({ level }: { level: BotLevel }) {
  return (
    <span className="badge">
      <span className="bot-level">{gameText.botOfLevel(level)}</span>
      <span className="bot-plain">{gameText.bot}</span>
    </span>
  );
});
