import { useState } from "react";
import { otherPeople } from "../api/table";
import type { Snapshot, User } from "../api/types";
import type { LiveGame } from "../live/useLiveGame";
import { PersonDialog } from "../people/PersonDialog";
import { useSession } from "../session/session";
import { chatText } from "../text/chat";
import { peopleText } from "../text/people";
import { Icon } from "../ui/Icon";
import { Chat } from "./Chat";
import { useConversation } from "./useConversation";

/** A game's chat, with a button for each of the other people. It is for seated players only. */
export function GameChat({ game, live }: { game: Snapshot; live: LiveGame }) {
  const { user } = useSession();
  const talk = useConversation("game", game.id, live.chat, live.snapshots);
  const [chosen, setChosen] = useState<User | null>(null);
  // Someone who wrote and then left can still be reported.
  const everyone = [...talk.messages, ...game.seats].map((entry) => entry.user);

  return (
    <section className="card chat" aria-label={chatText.title}>
      <div className="chips">
        <h2>{chatText.title}</h2>
        {otherPeople(user, everyone).map((person) => (
          <button
            key={person.id}
            className="chip"
            aria-label={peopleText.options(person.name)}
            onClick={() => setChosen(person)}
          >
            <bdi className="name">{person.name}</bdi>
            <Icon name="more" />
          </button>
        ))}
      </div>
      <Chat talk={talk} />
      {chosen && <PersonDialog person={chosen} game={game} onClose={() => setChosen(null)} />}
    </section>
  );
}
