import { useState } from "react";
import { peopleApi } from "../api/people";
import type { User } from "../api/types";
import { useLobby } from "../lobby/lobby";
import { peopleText } from "../text/people";
import { ErrorLine } from "../ui/Notice";
import { isMuted, relationTo } from "./relations";
import { ReportForm } from "./ReportForm";
import { usePeopleAction } from "./usePeople";

/** What the user can do about someone else. `gameId` is where they met, for a report. */
export function PersonActions({ person: { id }, gameId }: { person: User; gameId?: string }) {
  const { people } = useLobby();
  const { run, error } = usePeopleAction();
  const [reporting, setReporting] = useState(false);
  const relation = relationTo(people, id);
  const muted = isMuted(people, id);
  const blocked = relation === "blocked";

  const linked = relation === "friend" || relation === "asked";
  const changeFriendship = () => (linked ? peopleApi.unfriend(id) : peopleApi.befriend({ user: id }));

  return (
    <>
      <p className="news" role="status">
        {peopleText.standing(relation, muted)}
      </p>
      <div className="person-actions">
        {!blocked && (
          <button className="button" onClick={() => run(changeFriendship)}>
            {peopleText.friendship[relation ?? "none"]}
          </button>
        )}
        <button className="button" onClick={() => run(() => peopleApi[muted ? "unmute" : "mute"](id))}>
          {muted ? peopleText.unmute : peopleText.mute}
        </button>
        <button className="button" onClick={() => run(() => peopleApi[blocked ? "unblock" : "block"](id))}>
          {blocked ? peopleText.unblock : peopleText.block}
        </button>
        <button className="button" aria-expanded={reporting} onClick={() => setReporting(!reporting)}>
          {peopleText.report}
        </button>
      </div>
      <ErrorLine error={error} />
      {reporting ? <ReportForm personId={id} gameId={gameId} /> : <small>{peopleText.actionsHint}</small>}
    </>
  );
}
