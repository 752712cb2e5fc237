import { useState } from "react";
import { boardsApi, type BoardSummary } from "../api/boards";
import { NameField } from "../session/NameField";
import { useSession } from "../session/session";
import { useMyBoards } from "../session/useMyBoards";
import { roomText } from "../text/room";
import { studioText } from "../text/studio";
import { Icon } from "../ui/Icon";
import { Empty, ErrorLine, Pending } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";
import { listDrafts } from "./opening";
import { drafts } from "./workshop";

function Entry({ board, changed, onRemove }: { board: BoardSummary; changed?: boolean; onRemove: () => void }) {
  const [asking, setAsking] = useState(false);
  const name = board.name || roomText.untitled;
  return (
    <li>
      <Link className="entry" href={paths.board(board.id)}>
        <bdi className="name">{name}</bdi>
        {changed && !asking && <span className="badge badge-warning">{studioText.unsavedChanges}</span>}
        {!asking && <small>{roomText.boardSize(board)}</small>}
      </Link>
      <button
        className={asking ? "text-button" : "icon-button"}
        aria-label={asking ? undefined : studioText.remove(name)}
        onClick={() => setAsking(!asking)}
      >
        {asking ? studioText.keep : <Icon name="cross" />}
      </button>
      {asking && (
        <button className="button button-small button-danger" onClick={onRemove}>
          {studioText.removeForGood}
        </button>
      )}
    </li>
  );
}

/** The user's saved boards, and the drafts that this browser holds for them. */
export function Shelves() {
  const mine = useMyBoards();
  const { run, error } = useAction();
  const user = useSession().user?.id;
  const kept = useLoaded(() => listDrafts(user), [user]);
  const unsaved = kept.value ?? [];
  const saved = mine.value ?? [];
  const loose = unsaved.filter((draft) => !saved.some(({ id }) => id === draft.id));

  function discard(id: string) {
    drafts.discard(id);
    kept.refresh();
  }

  async function remove(id: string) {
    await boardsApi.remove(id);
    discard(id);
    mine.retry();
  }

  return (
    <>
      <section className="card" aria-label={studioText.yours}>
        <h2>{studioText.yours}</h2>
        {mine.value?.length === 0 && <Empty icon="pencil" title={studioText.noneYet} />}
        {mine.value?.length === 0 && <NameField />}
        <ul className="entries">
          {saved.map((board) => (
            <Entry
              key={board.id}
              board={board}
              changed={unsaved.some(({ id }) => id === board.id)}
              onRemove={() => run(() => remove(board.id))}
            />
          ))}
        </ul>
        {!mine.value && <Pending {...mine} />}
        <ErrorLine error={error} />
      </section>
      {(mine.value || mine.error) && loose.length > 0 && (
        <section className="card" aria-label={studioText.drafts}>
          <h2>{studioText.drafts}</h2>
          <ul className="entries">
            {loose.map(({ id, design }) => (
              <Entry key={id} board={{ ...design, id }} onRemove={() => discard(id)} />
            ))}
          </ul>
          <small>{studioText.draftsHint}</small>
        </section>
      )}
    </>
  );
}
