import type { User } from "../api/types";
import { initialOf } from "../board/initial";

const COLOURS = 8;

/** A person's initial, on a colour that is always theirs. It stands beside their name, so it says nothing itself. */
export function Avatar({ person: { id, name } }: { person: User }) {
  const colour = [...id].reduce((sum, character) => sum + character.charCodeAt(0), 0) % COLOURS;
  return <span className={`avatar seat-${colour}`} data-initial={initialOf(name)} aria-hidden="true" />;
}
