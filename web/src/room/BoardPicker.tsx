import { useState } from "react";
import { api } from "../api/http";
import { BoardView } from "../board/BoardView";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import type { Draft } from "./draft";

const MAX_FILE_BYTES = 1_000_000;

interface Props {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

function OwnBoard({ draft, change }: Props) {
  const [error, setError] = useState<string | null>(null);

  async function read(file: File | undefined) {
    if (!file) return;
    const boardJson = file.size <= MAX_FILE_BYTES ? await file.text().catch(() => null) : null;
    setError(boardJson === null ? roomText.unreadableFile : null);
    if (boardJson !== null) change({ boardJson });
  }

  return (
    <>
      <label className="field">
        {roomText.ownBoardJson}
        <textarea
          value={draft.boardJson}
          onChange={(event) => change({ boardJson: event.target.value })}
          placeholder={roomText.ownBoardExample}
          rows={4}
          spellCheck={false}
          required
        />
      </label>
      <label className="field">
        {roomText.ownBoardFile}
        <input type="file" accept=".json,application/json" onChange={(event) => void read(event.target.files?.[0])} />
      </label>
      <ErrorLine error={error} />
    </>
  );
}

export function BoardPicker({ draft, change }: Props) {
  const builtIn = useLoaded(api.boards);
  const radio = (boardId: string | null) => (
    <input type="radio" name="board" checked={draft.boardId === boardId} onChange={() => change({ boardId })} />
  );

  return (
    <section className="card">
      <h2>{roomText.board}</h2>
      <div className="board-choices" role="radiogroup" aria-label={roomText.board}>
        {builtIn.value?.boards.map(({ id, board }) => (
          <label key={id} className="board-choice">
            {radio(id)}
            <span className="board-preview">
              <BoardView board={board} />
            </span>
            <strong>{board.name || id}</strong>
            <small>{roomText.boardSize(board)}</small>
          </label>
        ))}
        <label className="board-choice">
          {radio(null)}
          <span className="board-preview board-blank" aria-hidden="true" />
          <strong>{roomText.ownBoard}</strong>
          <small>{roomText.ownBoardHint}</small>
        </label>
      </div>
      <ErrorLine error={builtIn.error} />
      {draft.boardId === null && <OwnBoard draft={draft} change={change} />}
    </section>
  );
}
