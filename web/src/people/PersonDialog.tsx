import { api } from "../api/http";
import { canRemovePerson } from "../api/table";
import type { Snapshot, User } from "../api/types";
import { useSession } from "../session/session";
import { peopleText } from "../text/people";
import { roomText } from "../text/room";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Link, paths } from "../ui/router";
import { PersonActions } from "./PersonActions";

interface Props {
  person: User;
  /** The game that the user is in with them. */
  game?: Snapshot;
  onClose: () => void;
}

export function PersonDialog({ person, game, onClose }: Props) {
  const { user } = useSession();
  const profile = paths.profile(person.id);
  return (
    <Dialog title={<bdi>{person.name}</bdi>} onClose={onClose}>
      {/* Leaving a game's page would count as leaving the game. */}
      {game ? (
        <a href={profile} target="_blank">
          {peopleText.profileInNewTab}
        </a>
      ) : (
        <Link href={profile}>{peopleText.profile}</Link>
      )}
      <PersonActions person={person} gameId={game?.id} />
      {game && canRemovePerson(user, game, person) && (
        <Form
          submitLabel={roomText.removePerson}
          tone="danger"
          onSubmit={() => api.removePerson(game.id, person.id).then(onClose)}
        >
          <small>{roomText.removePersonHint}</small>
        </Form>
      )}
    </Dialog>
  );
}
