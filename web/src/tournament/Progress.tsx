import type { Tournament } from "../api/tournament";
import { useSecondsLeft } from "../game/useSecondsLeft";
import { tournamentText as text } from "../text/tournament";

/** Further off than this, a date is easier to read than a countdown. */
const COUNTDOWN_SECONDS = 3600;

function detailOf(tournament: Tournament, seconds: number | null): string | null {
  const { status, starts_at, cancel_reason, rounds, paused, entrants } = tournament;
  if (status === "cancelled") return cancel_reason && text.cancelReasons[cancel_reason];
  if (status === "finished") return null;
  if (status === "open") {
    if (starts_at === null || seconds === null) return text.startsByHand;
    if (seconds > COUNTDOWN_SECONDS) return text.startsAt(starts_at);
    if (seconds > 0) return text.startsIn(seconds);
    return entrants < 2 ? text.startsWithTwo : text.starting;
  }
  if (paused) return text.pausedByOrganiser;
  if (seconds !== null) return text.nextRoundIn(seconds);
  return text.tablesPlaying(rounds.at(-1)?.unfinished ?? 0);
}

/** Where the event has got to. Only the stage is announced, since the detail may change every second. */
export function Progress({ tournament }: { tournament: Tournament }) {
  const { status, starts_at, next_round_at, skewMs } = tournament;
  const seconds = useSecondsLeft(status === "open" ? starts_at : next_round_at, skewMs);
  return (
    <p className="cup-progress">
      <strong role="status">{text.stage(tournament)}</strong>
      <span>{detailOf(tournament, seconds)}</span>
    </p>
  );
}
