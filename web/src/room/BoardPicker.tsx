import { api } from "../api/http";
import { BoardView } from "../board/BoardView";
import { ImportFields } from "../files/ImportFields";
import { boardName } from "../text/boards";
import { roomText } from "../text/room";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import type { BoardChoice, DraftProps } from "./draft";
import { SavedChoices } from "./SavedChoices";
import { SurpriseBoard } from "./SurpriseBoard";

export function BoardPicker({ draft, change }: DraftProps) {
  const builtIn = useLoaded(() => api.boards(), []);
  const { choice: chosen } = draft;
  const radio = (choice: BoardChoice) => (
    <input
      type="radio"
      name="board"
      checked={chosen.kind === choice.kind && chosen.id === choice.id}
      onChange={() => change({ choice })}
    />
  );

  return (
    <section className="card">
      <h2>{roomText.board}</h2>
      <div className="board-choices" role="radiogroup" aria-label={roomText.board}>
        {builtIn.value?.boards.map(({ id, board }) => (
          <label key={id} className="board-choice">
            {radio({ kind: "built_in", id })}
            <span className="board-preview">
              <BoardView board={board} />
            </span>
            <strong>{boardName(board.name || id)}</strong>
            <small>{roomText.boardSize(board)}</small>
          </label>
        ))}
        <label className="board-choice">
          {radio({ kind: "surprise" })}
          <span className="board-preview board-blank" data-sign="?" aria-hidden="true" />
          <strong>{roomText.surprise}</strong>
          <small>{roomText.surpriseHint}</small>
        </label>
        <label className="board-choice">
          {radio({ kind: "own" })}
          <span className="board-preview board-blank" data-sign="{ }" aria-hidden="true" />
          <strong>{roomText.ownBoard}</strong>
          <small>{roomText.ownBoardHint}</small>
        </label>
      </div>
      {!builtIn.value && <Pending {...builtIn} />}
      {chosen.kind === "surprise" && <SurpriseBoard draft={draft} change={change} />}
      {chosen.kind === "own" && <ImportFields source={draft.source} onChange={(source) => change({ source })} />}
      <SavedChoices draft={draft} change={change} />
      {chosen.kind === "saved" && (
        <div className="board-sample">
          <BoardView board={chosen.board} />
        </div>
      )}
    </section>
  );
}
