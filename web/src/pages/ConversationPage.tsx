import { useEffect, useState } from "react";
import type { ChatMessage } from "../api/chat";
import type { Friend } from "../api/people";
import { Chat } from "../chat/Chat";
import { mergeMessages } from "../chat/messages";
import { readMarks } from "../chat/unread";
import { useConversation } from "../chat/useConversation";
import { useMessages, useSocketStatus } from "../live/tab-socket";
import { useLobby } from "../lobby/lobby";
import { Avatar } from "../people/Avatar";
import { OptionsButton } from "../people/OptionsButton";
import { isMuted } from "../people/relations";
import { useFreshPeople } from "../people/usePeople";
import { useSession } from "../session/session";
import { peopleText } from "../text/people";
import { Notice, NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";

function Conversation({ userId, friend: { user: other, status } }: { userId: string; friend: Friend }) {
  const { people, agenda } = useLobby();
  const { connections } = useSocketStatus();
  const [heard, setHeard] = useState<ChatMessage[]>([]);
  useMessages((news) => {
    if (news.type === "chat" && "friend" in news && news.friend === other.id) {
      setHeard((earlier) => mergeMessages(earlier, [news.message]));
    }
  });
  const talk = useConversation("friend", other.id, heard, connections);

  // Going by the agenda too clears the badge of a message that has expired.
  const announced = agenda.messages.find(({ from }) => from.id === other.id)?.at ?? 0;
  const readUpTo = talk.history.value && Math.max(announced, talk.messages.at(-1)?.at ?? 0);
  useEffect(() => {
    if (readUpTo !== undefined) readMarks.read(userId, other.id, readUpTo);
  }, [userId, other.id, readUpTo]);

  return (
    <section className="card chat chat-direct">
      <div className="heading-row">
        <Avatar person={other} />
        <div className="row-title">
          <h1 className="name">
            <bdi>{other.name}</bdi>
          </h1>
          <small className={`status status-${status}`}>{peopleText.statuses[status]}</small>
        </div>
        <OptionsButton person={other} />
      </div>
      {isMuted(people, other.id) && <p className="notes">{peopleText.standing(null, true)}</p>}
      <Chat talk={talk} />
    </section>
  );
}

export function ConversationPage({ id }: { id: string }) {
  const { user } = useSession();
  const { peopleLoaded } = useLobby();
  const friend = useFreshPeople().friends.find((one) => one.user.id === id);
  const back = <Link href={paths.friends}>{peopleText.allFriends}</Link>;

  if (!peopleLoaded.value) return <NotLoaded {...peopleLoaded} />;
  if (!user || !friend)
    return (
      <Notice icon="people" title={peopleText.notFriends}>
        {back}
      </Notice>
    );
  return (
    <div className="page page-narrow">
      {back}
      <Conversation key={user.id} userId={user.id} friend={friend} />
    </div>
  );
}
