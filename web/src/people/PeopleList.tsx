import type { User } from "../api/types";
import { peopleText } from "../text/people";
import { ErrorLine } from "../ui/Notice";
import { Avatar } from "./Avatar";
import { OptionsButton } from "./OptionsButton";
import { PersonLink } from "./PersonLink";
import { usePeopleAction } from "./usePeople";

interface Props {
  title: string;
  users: User[];
  /** What each button says, and what it does to the user with that id. */
  actions: Record<string, (id: string) => Promise<unknown>>;
}

/** A list that is shown only while someone is on it. */
export function PeopleList({ title, users, actions }: Props) {
  const { run, error } = usePeopleAction();
  if (users.length === 0) return null;
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      <ul className="rows">
        {users.map((user) => (
          <li key={user.id}>
            <Avatar person={user} />
            <span className="row-title">
              <PersonLink person={user} />
            </span>
            <span className="row-actions">
              {Object.entries(actions).map(([label, act]) => (
                <button
                  key={label}
                  className="chip"
                  aria-label={peopleText.actionOn(label, user.name)}
                  onClick={() => run(() => act(user.id))}
                >
                  {label}
                </button>
              ))}
              <OptionsButton person={user} />
            </span>
          </li>
        ))}
      </ul>
      <ErrorLine error={error} />
    </section>
  );
}
