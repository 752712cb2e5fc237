import type { Friend } from "../api/people";
import { useLobby } from "../lobby/lobby";
import { peopleText } from "../text/people";
import { Empty, ErrorLine } from "../ui/Notice";
import { Link, navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { Avatar } from "./Avatar";
import { inviteToAnyRoom } from "./inviting";
import { OptionsButton } from "./OptionsButton";
import { PersonLink } from "./PersonLink";
import { byAvailability, isAround } from "./relations";

function FriendRow({ friend }: { friend: Friend }) {
  const { user, status, game } = friend;
  const unread = useLobby().unread.includes(user.id);
  const { run, busy, error } = useAction();
  const invite = async () => navigate(paths.game((await inviteToAnyRoom(user)).id));

  return (
    <li>
      <Avatar person={user} />
      <span className="row-title">
        <PersonLink person={user} />
        <small className={`status status-${status}`}>{peopleText.statuses[status]}</small>
      </span>
      <span className="row-actions">
        {game && (
          <Link className="chip" href={paths.game(game)} aria-label={peopleText.watchOf(user.name)}>
            {peopleText.watch}
          </Link>
        )}
        {isAround(friend) && (
          <button
            className="chip chip-strong"
            aria-label={peopleText.inviteOf(user.name)}
            aria-disabled={busy}
            onClick={() => run(invite)}
          >
            {peopleText.invite}
          </button>
        )}
        <Link className="chip" href={paths.conversation(user.id)} aria-label={peopleText.chatWith(user.name, unread)}>
          {peopleText.chat}
          {unread && <span className="count" data-label={peopleText.unread} />}
        </Link>
        <OptionsButton person={user} />
      </span>
      <ErrorLine error={error} />
    </li>
  );
}

export function FriendList({ friends }: { friends: Friend[] }) {
  return (
    <section className="card" aria-label={peopleText.yourFriends}>
      <h2>{peopleText.yourFriends}</h2>
      {friends.length === 0 && <Empty icon="people" title={peopleText.noFriends} hint={peopleText.noFriendsHint} />}
      <ul className="rows">
        {byAvailability(friends).map((friend) => (
          <FriendRow key={friend.user.id} friend={friend} />
        ))}
      </ul>
    </section>
  );
}
