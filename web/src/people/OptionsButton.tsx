import { useState } from "react";
import type { Snapshot, User } from "../api/types";
import { peopleText } from "../text/people";
import { Icon } from "../ui/Icon";
import { PersonDialog } from "./PersonDialog";

export function OptionsButton({ person, game }: { person: User; game?: Snapshot }) {
  // Seats move down when someone leaves, and an open dialog must not pass to the next person.
  const [openFor, setOpenFor] = useState<string | null>(null);
  return (
    <>
      <button
        className="icon-button"
        aria-label={peopleText.options(person.name)}
        onClick={() => setOpenFor(person.id)}
      >
        <Icon name="more" />
      </button>
      {openFor === person.id && <PersonDialog person={person} game={game} onClose={() => setOpenFor(null)} />}
    </>
  );
}
