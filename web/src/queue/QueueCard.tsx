import { useEffect, useReducer } from "react";
import type { Ticket, Wish } from "../api/queue";
import logo from "../art/logo.svg";
import { useSocketStatus } from "../live/tab-socket";
import { useLobby } from "../lobby/lobby";
import { commonText } from "../text/common";
import { minutesAndSeconds } from "../text/format";
import { gameText } from "../text/game";
import { queueText } from "../text/queue";
import { ErrorLine, Notice } from "../ui/Notice";
import { Link, navigate, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useFocus } from "../ui/useFocus";
import { useInterval } from "../ui/useInterval";
import { useWaiting } from "./useWaiting";

const TICK_MS = 500;

function Wait({ ticket, skewMs, onBots }: { ticket: Ticket; skewMs: number; onBots: () => void }) {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useInterval(tick, TICK_MS);
  const now = Date.now() + skewMs;
  const seconds = Math.max(0, Math.floor((now - ticket.since) / 1000));

  return (
    <>
      <p className="queue-time" role="timer">
        {minutesAndSeconds(seconds)}
      </p>
      <p role="status">{queueText.waiting(ticket.waiting)}</p>
      <div className="queue-offer" aria-live="polite">
        {now >= ticket.bots_at && (
          <button className="button button-primary" onClick={onBots}>
            {queueText.playBots} <small>{queueText.playBotsHint}</small>
          </button>
        )}
      </div>
    </>
  );
}

function Party({ ticket, left }: { ticket: Ticket; left: string[] }) {
  const { friends } = useLobby().people;
  const namesOf = (ids: string[]) => friends.filter(({ user }) => ids.includes(user.id)).map(({ user }) => user.name);
  const party = namesOf(ticket.with);
  const awaited = namesOf(ticket.awaiting.filter((id) => !left.includes(id)));
  const leavers = namesOf(left);
  if (party.length === 0) return null;
  return (
    <p className="hint queue-party" role="status">
      {queueText.party(party)} {awaited.length > 0 && queueText.awaited(awaited)}{" "}
      {leavers.length > 0 && <strong>{queueText.left(leavers)}</strong>}
    </p>
  );
}

export function QueueCard({ wish }: { wish: Wish }) {
  const { offline } = useSocketStatus();
  const { progress, failure, cancel, playBots } = useWaiting(wish);
  const { run, error } = useAction();
  const heading = useFocus<HTMLHeadingElement>();

  const match = progress?.kind === "matched" && progress.game;
  useEffect(() => {
    if (match) navigate(paths.game(match), "replaceState");
  }, [match]);

  async function leave() {
    // Offline, the ticket has gone with the socket, so a failure keeps nobody here.
    const game = await cancel().catch(() => null);
    navigate(game ? paths.game(game) : paths.home, "replaceState");
  }

  if (progress?.kind === "refused") return <Notice title={progress.message} urgent />;
  if (progress?.kind === "occupied") {
    return (
      <Notice title={queueText.occupied}>
        <p>{queueText.occupiedReason}</p>
        <Link className="button button-primary" href={paths.game(progress.game)}>
          {queueText.toGame}
        </Link>
      </Notice>
    );
  }

  // Another tab may have changed the ticket.
  const shown = progress?.kind === "waiting" ? progress.ticket : wish;
  const trouble = offline ? gameText.offline : failure !== undefined && commonText.failure(failure);
  return (
    <section className="card notice queue">
      <img src={logo} alt="" width="72" height="72" />
      <h1 ref={heading} tabIndex={-1}>
        {queueText.looking}
      </h1>
      <p>{queueText.wish(shown)}</p>
      {progress?.kind === "waiting" && <Party {...progress} />}
      {progress?.kind === "waiting" && <Wait {...progress} onBots={() => run(playBots)} />}
      <ErrorLine error={trouble || error} />
      <button className="button" onClick={() => run(leave)}>
        {commonText.cancel}
      </button>
    </section>
  );
}
