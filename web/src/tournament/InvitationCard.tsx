import type { Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { QrCode } from "../ui/QrCode";
import { paths } from "../ui/router";
import { ShareLink } from "../ui/ShareLink";

export function InvitationCard({ tournament: { id, code, name } }: { tournament: Tournament }) {
  const path = paths.tournament(id);
  return (
    <section className="card cup-invitation">
      <h2>{text.invite}</h2>
      <div className="cup-codes">
        <p className="room-code">
          <small>{text.code}</small>
          <strong>{code}</strong>
        </p>
        <QrCode label={text.qrCode} path={path} />
      </div>
      <ShareLink label={text.link} path={path} message={text.shareMessage(name)} />
    </section>
  );
}
