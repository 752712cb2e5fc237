import type { BotLevel } from "../api/types";
import { gameText } from "../text/game";

export function BotBadge({ level }: { level: BotLevel }) {
  return (
    <span className="badge">
      <span className="bot-level">{gameText.botLevels[level]} </span>
      {gameText.bot}
    </span>
  );
}
