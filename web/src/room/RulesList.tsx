import type { Snapshot } from "../api/types";
import { describeRules } from "../text/rules";

export function RulesList({ game }: { game: Snapshot }) {
  return (
    <ul className="rules-list">
      {describeRules(game.board, game.rules, game.turn_seconds).map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}
