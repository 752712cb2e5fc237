import { useEffect } from "react";
import type { Agenda, OwnTable } from "../api/agenda";
import { hasEditedForm } from "../pwa/activity";
import { UpdateAlert } from "../pwa/UpdateAlert";
import { useSession } from "../session/session";
import { routeAt } from "../site/routes";
import { siteText } from "../text/site";
import { ignoreSecondTap } from "../ui/double-tap";
import { navigate, paths, usePath } from "../ui/router";
import { CallCard, SignedOutCard } from "./AlertCards";
import { answer, useAnswered } from "./answers";
import { isRunning, openCalls, tableSubject, type Call } from "./calls";
import { useLobby } from "./lobby";

const ownTableAt = (path: string, { tables }: Agenda) => tables.find(({ game }) => paths.game(game) === path);

/** Whether leaving the page would lose nothing, and spoil nothing that a room is watching. */
function mayLeave(path: string, agenda: Agenda): boolean {
  const table = ownTableAt(path, agenda);
  return routeAt(path).policy.whenCalled === "go" && !(table && isRunning(table)) && !hasEditedForm();
}

function follow(call: Call, path: string, agenda: Agenda): void {
  // The last table gives way to the next, so that Back leads to the tournament and not through every round.
  const doneHere = routeAt(path).name === "game" && !ownTableAt(path, agenda);
  navigate(call.destination, doneHere ? "replaceState" : "pushState");
}

/** Other tabs have not heard an answer that was given while this one was hidden, or before they were opened. */
function useAnswerOnReturn(table: OwnTable | undefined): void {
  useEffect(() => {
    if (!table) return;
    const repeat = () => answer({ subject: tableSubject(table.game), at: table.called_at });
    const listening = new AbortController();
    for (const type of ["focus", "visibilitychange"]) addEventListener(type, repeat, { signal: listening.signal });
    return () => listening.abort();
  }, [table]);
}

/** Acts on the agenda, on every page: it takes the player to a table that calls, or else offers the way there. */
export function Alerts() {
  const { user } = useSession();
  const { agenda, people, unread } = useLobby();
  const path = usePath();
  const calls = openCalls(agenda, useAnswered(user?.id));

  const here = calls.find(({ destination }) => destination === path);
  const leading = here ? undefined : calls.find(({ leads }) => leads && mayLeave(path, agenda));
  useEffect(() => {
    if (here) answer(here);
    if (leading) follow(leading, path, agenda);
  });
  useAnswerOnReturn(ownTableAt(path, agenda));

  // The queue's page goes to a match by itself.
  const queueing = routeAt(path).name === "queue";
  const shown = calls.filter((call) => call !== here && call !== leading && !(queueing && call.kind === "match"));
  const writers = people.friends.filter((friend) => unread.includes(friend.user.id));
  return (
    <aside className="alerts" aria-label={siteText.alerts} aria-live="polite" onClickCapture={ignoreSecondTap}>
      {shown.map((call) => (
        <CallCard key={`${call.subject} ${call.at}`} call={call} />
      ))}
      <SignedOutCard />
      <UpdateAlert />
      {writers.map(({ user: { id, name } }) => (
        <p key={id} className="unseen">
          {siteText.messageFrom(name)}
        </p>
      ))}
    </aside>
  );
}
