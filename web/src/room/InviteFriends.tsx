import { useState } from "react";
import { peopleApi } from "../api/people";
import type { Snapshot, User } from "../api/types";
import { hasPlaceFor } from "../people/inviting";
import { byAvailability, isAround } from "../people/relations";
import { useFreshPeople } from "../people/usePeople";
import { peopleText } from "../text/people";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";

/** The friends who are online and could take a seat. */
export function InviteFriends({ room }: { room: Snapshot }) {
  const friends = useFreshPeople().friends.filter((friend) => isAround(friend) && hasPlaceFor(room, friend.user));
  const { run, error } = useAction();
  const [news, setNews] = useState("");
  if (friends.length === 0) return null;

  async function send(friend: User) {
    setNews("");
    await peopleApi.invite(room.id, friend.id);
    setNews(peopleText.invited(friend.name));
  }

  return (
    <>
      <div className="chips">
        {byAvailability(friends).map(({ user }) => (
          <button key={user.id} className="chip chip-strong" onClick={() => run(() => send(user))}>
            <span className="name">{peopleText.inviteOf(user.name)}</span>
          </button>
        ))}
      </div>
      <ErrorLine error={error} />
      <p className="news" role="status">
        {news}
      </p>
    </>
  );
}
