import { useEffect } from "react";
import { api } from "../api/http";
import { isSeated } from "../api/table";
import { useRoom } from "../live/useRoom";
import { hasPlaceFor } from "../people/inviting";
import { sitDown } from "../room/flows";
import { useSession } from "../session/session";
import { useSettings } from "../settings/settings";
import { ring } from "../sound/speaker";
import { siteText } from "../text/site";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { navigate, paths, usePath } from "../ui/router";
import { useTitleNudge } from "../ui/title";
import { useAction } from "../ui/useAction";
import { answer } from "./answers";
import type { Call } from "./calls";
import { useLobby } from "./lobby";

interface CardProps {
  text: string;
  action: string;
  className?: string;
  onAccept: () => void | Promise<void>;
  onDismiss: () => void;
}

function Card({ text, action, className, onAccept, onDismiss }: CardProps) {
  const { run, busy, error } = useAction();
  return (
    <div className={classes("alert", className)}>
      <p>{text}</p>
      <button className="button button-secondary" aria-disabled={busy} onClick={() => run(async () => onAccept())}>
        {action}
      </button>
      <button className="icon-button" aria-label={siteText.dismiss} onClick={onDismiss}>
        <Icon name="cross" />
      </button>
      <ErrorLine error={error} />
    </div>
  );
}

const propsFor = (call: Call) => ({
  text: siteText.call(call),
  onAccept: () => navigate(call.destination),
  onDismiss: () => answer(call),
});

/** A game does not wait, so this calls as a turn does: with a chime, and in the tab's title. */
function TableCard({ call }: { call: Call }) {
  const { sound } = useSettings();
  useTitleNudge(`🎲 ${siteText.call(call)}`);
  useEffect(() => (sound === "on" ? ring({ name: "turn" }) : undefined), [sound]);
  return <Card {...propsFor(call)} action={siteText.goToIt} className="alert-table" />;
}

/** The server does not announce that a room has filled, started or closed, so the room is watched. */
function InvitationCard({ call }: { call: Call & { kind: "invitation" } }) {
  const { user } = useSession();
  const { refreshAgenda } = useLobby();
  const room = useRoom(call.game);
  const lapsed =
    room === null || (room !== undefined && !(user && hasPlaceFor(room, user) && isSeated(call.from, room)));
  useEffect(() => {
    if (lapsed) refreshAgenda();
  }, [lapsed, refreshAgenda]);

  async function accept() {
    await sitDown(await api.game(call.game));
    navigate(call.destination);
  }
  return lapsed ? null : <Card {...propsFor(call)} action={siteText.accept} onAccept={accept} />;
}

export function CallCard({ call }: { call: Call }) {
  if (call.kind === "invitation") return <InvitationCard call={call} />;
  if (call.kind === "party") return <Card {...propsFor(call)} action={siteText.accept} />;
  return <TableCard call={call} />;
}

export function SignedOutCard() {
  const { banned } = useSession();
  const { signedOut, dismissSignedOut } = useLobby();
  const path = usePath();
  const answered = path === paths.signIn || banned;
  useEffect(() => {
    if (signedOut && answered) dismissSignedOut();
  }, [signedOut, answered, dismissSignedOut]);

  if (!signedOut || answered) return null;
  return (
    <Card
      text={siteText.signedOut}
      action={siteText.signIn}
      onAccept={() => navigate(paths.signIn)}
      onDismiss={dismissSignedOut}
    />
  );
}
