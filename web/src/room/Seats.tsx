import { api } from "../api/http";
import { isHost, isSeated, owns } from "../api/table";
import type { Seat, Snapshot } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { BotBadge } from "../game/BotBadge";
import { OptionsButton } from "../people/OptionsButton";
import { useSession } from "../session/session";
import { gameText } from "../text/game";
import { roomText } from "../text/room";
import { Icon } from "../ui/Icon";
import type { Action } from "../ui/useAction";

export function Seats({ room, action }: { room: Snapshot; action: Action }) {
  const { user } = useSession();
  const freeSeats = room.capacity - room.seats.length;
  const isFirstOfOwner = (seat: Seat) => room.seats.find((other) => owns(seat.user, other)) === seat;
  // A player's own first seat is given up by leaving the room.
  const canRemove = (seat: Seat) => (seat.user ? owns(user, seat) && !isFirstOfOwner(seat) : isHost(user, room));
  const isFellowPlayer = (seat: Seat) => isSeated(user, room) && !owns(user, seat) && isFirstOfOwner(seat);

  return (
    <ol className="seats">
      {room.seats.map((seat, index) => (
        <li key={index}>
          <TokenFace seat={index} name={seat.name} />
          <bdi className="name">{seat.name}</bdi>
          {owns(user, seat) && <span className="badge badge-you">{gameText.you}</span>}
          {isHost(seat.user, room) && isFirstOfOwner(seat) && <span className="badge">{roomText.host}</span>}
          {seat.bot && <BotBadge level={seat.bot} />}
          {!seat.present && <span className="badge badge-warning">{gameText.away}</span>}
          {seat.user && isFellowPlayer(seat) && <OptionsButton person={seat.user} game={room} />}
          {!room.public && canRemove(seat) && (
            <button
              className="icon-button"
              aria-label={roomText.remove(seat.name)}
              onClick={() => action.run(() => api.freeSeat(room.id, index))}
            >
              <Icon name="cross" />
            </button>
          )}
        </li>
      ))}
      {freeSeats > 0 && <li className="seat-free">{roomText.freeSeats(freeSeats)}</li>}
    </ol>
  );
}
