import type { Snapshot } from "../api/types";
import { roomText } from "../text/room";
import { CopyLink } from "../ui/CopyLink";
import { paths } from "../ui/router";
import { InviteFriends } from "./InviteFriends";

export function Invitation({ room }: { room: Snapshot }) {
  return (
    <section className="card">
      <h2>{roomText.invite}</h2>
      <p className="room-code">
        <small>{roomText.code}</small>
        <strong>{room.code}</strong>
      </p>
      <CopyLink label={roomText.link} path={paths.game(room.id)} />
      {room.locked && <p className="notes">{roomText.lockedForNewcomers}</p>}
      <InviteFriends room={room} />
    </section>
  );
}
