import type { Snapshot } from "../api/types";
import { roomText } from "../text/room";
import { QrCode } from "../ui/QrCode";
import { paths } from "../ui/router";
import { ShareLink } from "../ui/ShareLink";
import { InviteFriends } from "./InviteFriends";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invitation({ room }: { room: Snapshot }) {
  const path = paths.game(room.id);
  return (
    <section className="card">
      <h2>{roomText.invite}</h2>
      <div className="invitation">
        <p className="room-code daylight">
          <small>{roomText.code}</small>
          <strong>{room.code}</strong>
          <small>{roomText.scan}</small>
        </p>
        <QrCode label={roomText.qrCode} path={path} />
      </div>
      <ShareLink label={roomText.link} path={path} message={roomText.invitation(room.code ?? "")} />
      {LOOPBACK.test(location.hostname) && <p className="notes">{roomText.onlyThisDevice}</p>}
      {room.locked && <p className="notes">{roomText.lockedForNewcomers}</p>}
      <InviteFriends room={room} />
    </section>
  );
}
