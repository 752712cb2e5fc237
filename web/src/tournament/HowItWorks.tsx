import type { Tournament } from "../api/tournament";
import { BoardView } from "../board/BoardView";
import { describeRules } from "../text/rules";
import { describeFormat } from "../text/tournament";

export function HowItWorks({ tournament }: { tournament: Tournament }) {
  const { board, rules, turn_seconds } = tournament;
  return (
    <div className="columns">
      <ul className="rules-list">
        {[...describeFormat(tournament), ...describeRules(board, rules, turn_seconds)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div className="board-sample">
        <BoardView board={board} />
      </div>
    </div>
  );
}
