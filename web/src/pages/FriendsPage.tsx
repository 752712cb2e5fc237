import { peopleApi } from "../api/people";
import { useLobby } from "../lobby/lobby";
import { AddFriend } from "../people/AddFriend";
import { FriendList } from "../people/FriendList";
import { PartyForm } from "../people/PartyForm";
import { PeopleList } from "../people/PeopleList";
import { isAround } from "../people/relations";
import { useFreshPeople } from "../people/usePeople";
import { peopleText } from "../text/people";
import { NotLoaded } from "../ui/Notice";

const { unfriend, unblock, unmute } = peopleApi;
const accept = (user: string) => peopleApi.befriend({ user });

export function FriendsPage() {
  const { peopleLoaded } = useLobby();
  const { friends, asking, asked, blocked, muted } = useFreshPeople();
  const around = friends.filter(isAround);

  if (!peopleLoaded.value) return <NotLoaded {...peopleLoaded} />;
  return (
    <div className="page">
      <h1>{peopleText.title}</h1>
      <p className="tagline">{peopleText.introduction}</p>
      <div className="columns">
        <div className="stack">
          <PeopleList
            title={peopleText.asking}
            users={asking}
            actions={{ [peopleText.accept]: accept, [peopleText.decline]: unfriend }}
          />
          <FriendList friends={friends} />
          {around.length > 0 && <PartyForm friends={around} />}
        </div>
        <div className="stack">
          <AddFriend />
          <PeopleList title={peopleText.asked} users={asked} actions={{ [peopleText.withdraw]: unfriend }} />
          <PeopleList title={peopleText.muted} users={muted} actions={{ [peopleText.unmute]: unmute }} />
          <PeopleList title={peopleText.blocked} users={blocked} actions={{ [peopleText.unblock]: unblock }} />
        </div>
      </div>
    </div>
  );
}
