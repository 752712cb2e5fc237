import { api } from "../api/http";
import type { Board } from "../api/types";
import { BoardView } from "../board/BoardView";
import { boardName } from "../text/boards";
import { roomText } from "../text/room";
import { studioText } from "../text/studio";
import { Pending } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";
import { BLANK_BOARD, designOf } from "./design";
import { Importer } from "./Importer";
import { Shelves } from "./Shelves";
import { SurpriseForm } from "./SurpriseForm";
import { openAsDraft } from "./workshop";

const startFrom = (board: Board) => openAsDraft(designOf(board));

function StartingPoint({ name, board }: { name: string; board: Board }) {
  return (
    <button className="board-choice" onClick={() => startFrom(board)}>
      <span className="board-preview" aria-hidden="true">
        <BoardView board={board} />
      </span>
      <strong>{name}</strong>
      <small>{roomText.boardSize(board)}</small>
    </button>
  );
}

export function Lobby() {
  const builtIn = useLoaded(() => api.boards(), []);
  return (
    <div className="page lobby">
      <h1>{studioText.title}</h1>
      <p className="tagline">{studioText.tagline}</p>
      <section className="card">
        <h2>{studioText.start}</h2>
        <div className="board-choices">
          <StartingPoint name={studioText.blank} board={BLANK_BOARD} />
          {builtIn.value?.boards.map(({ id, board }) => (
            <StartingPoint key={id} name={boardName(board.name)} board={board} />
          ))}
        </div>
        {!builtIn.value && <Pending {...builtIn} />}
        <SurpriseForm basis={designOf(BLANK_BOARD)} onBoard={startFrom} />
      </section>
      <div className="columns">
        <div className="stack">
          <Shelves />
        </div>
        <section className="card">
          <h2>{studioText.fromFile}</h2>
          <Importer onBoard={startFrom} />
        </section>
      </div>
    </div>
  );
}
