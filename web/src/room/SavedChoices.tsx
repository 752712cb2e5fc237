import { boardsApi, type BoardSummary } from "../api/boards";
import { useMyBoards } from "../session/useMyBoards";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { choosing, type DraftProps } from "./draft";

/** The player's saved boards, and somebody else's if a link to it led here. */
export function SavedChoices({ draft: { choice }, change }: DraftProps) {
  const mine = useMyBoards();
  const { run, error } = useAction();
  const boards: BoardSummary[] = [...(mine.value ?? [])];
  if (choice.kind === "saved" && !boards.some(({ id }) => id === choice.id)) {
    boards.unshift({ ...choice.board, id: choice.id });
  }
  if (boards.length === 0) return <ErrorLine error={mine.error} />;

  const choose = (id: string) => run(async () => change(choosing(await boardsApi.read(id))));

  return (
    <>
      <strong>{roomText.savedBoards}</strong>
      <div className="saved-choices" role="radiogroup" aria-label={roomText.savedBoards}>
        {boards.map((board) => (
          <label key={board.id} className="switch">
            <input type="radio" name="board" checked={choice.id === board.id} onChange={() => choose(board.id)} />
            <bdi className="name">{board.name || roomText.untitled}</bdi>
            <small>{roomText.boardSize(board)}</small>
          </label>
        ))}
      </div>
      <ErrorLine error={error} />
    </>
  );
}
