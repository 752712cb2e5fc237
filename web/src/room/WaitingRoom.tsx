import { isSeated } from "../api/table";
import type { Snapshot } from "../api/types";
import { BoardView } from "../board/BoardView";
import { GameChat } from "../chat/GameChat";
import { Announcer } from "../game/Announcer";
import type { LiveGame } from "../live/useLiveGame";
import { useSession } from "../session/session";
import { roomText } from "../text/room";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { Invitation } from "./Invitation";
import { RulesList } from "./RulesList";
import { JoinForm, SeatControls } from "./SeatControls";
import { Seats } from "./Seats";

export function WaitingRoom({ room, live }: { room: Snapshot; live: LiveGame }) {
  const seated = isSeated(useSession().user, room);
  const action = useAction();

  return (
    <div className="page">
      <h1>{roomText.waiting}</h1>
      <div className="columns">
        <div className="stack">
          {seated && !room.public && <Invitation room={room} />}
          <section className="card">
            <h2>{roomText.players(room.seats.length, room.capacity)}</h2>
            <Seats room={room} action={action} />
            <ErrorLine error={action.error} />
            {seated ? <SeatControls room={room} action={action} /> : <JoinForm room={room} action={action} />}
          </section>
        </div>
        <div className="stack">
          {seated && <GameChat game={room} live={live} />}
          <section className="card">
            <h2>{roomText.howToPlay}</h2>
            <div className="room-board">
              <BoardView board={room.board} pieces={room.seats} />
            </div>
            <RulesList game={room} />
          </section>
        </div>
      </div>
      <Announcer game={room} events={live.recent} shown={0} />
    </div>
  );
}
