import { useEffect } from "react";
import { api } from "../api/http";
import type { Alert } from "../api/messages";
import { UpdateAlert } from "../pwa/UpdateAlert";
import { queuePath } from "../queue/wish";
import { sitDown } from "../room/flows";
import { useSession } from "../session/session";
import { routeAt } from "../site/routes";
import { siteText } from "../text/site";
import { Icon } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { navigate, paths, usePath } from "../ui/router";
import { useAction } from "../ui/useAction";
import { keyOf } from "./inbox";
import { useLobby } from "./lobby";
import { useSummons } from "./useSummons";

function destinationOf(alert: Alert): string {
  if (alert.type === "signed_out") return paths.signIn;
  if (alert.type === "queue_invite") return queuePath({ mode: "classic", seats: alert.seats, with: alert.with });
  return paths.game(alert.game);
}

function AlertCard({ alert }: { alert: Alert }) {
  const { user, banned } = useSession();
  const { dismiss } = useLobby();
  const { run, busy, error } = useAction();
  const path = usePath();
  const destination = destinationOf(alert);

  const answered = path === destination || (alert.type === "signed_out" && banned);
  useEffect(() => {
    if (answered) dismiss(alert);
  }, [answered, alert, dismiss]);

  useSummons(alert);

  // The queue's page goes to a match by itself, and a user who is still here has another session.
  const premature =
    (alert.type === "matched" && routeAt(path).name === "queue") || (alert.type === "signed_out" && user);
  if (answered || premature) return null;

  async function accept() {
    if (alert.type === "invite") await sitDown(await api.game(alert.game));
    navigate(destination);
  }

  return (
    <div className="alert">
      <p>{siteText.alert(alert)}</p>
      <button className="button button-secondary" aria-disabled={busy} onClick={() => run(accept)}>
        {siteText.answers[alert.type]}
      </button>
      <button className="icon-button" aria-label={siteText.dismiss} onClick={() => dismiss(alert)}>
        <Icon name="cross" />
      </button>
      <ErrorLine error={error} />
    </div>
  );
}

/** Offers to go somewhere. Nobody is pulled out of a game that they are playing. */
export function Alerts() {
  const { alerts, people, unread } = useLobby();
  const writers = people.friends.filter(({ user }) => unread.includes(user.id));
  return (
    <aside className="alerts" aria-label={siteText.alerts} aria-live="polite">
      {alerts.map((alert) => (
        <AlertCard key={keyOf(alert)} alert={alert} />
      ))}
      <UpdateAlert />
      {writers.map(({ user }) => (
        <p key={user.id} className="unseen">
          {siteText.messageFrom(user.name)}
        </p>
      ))}
    </aside>
  );
}
