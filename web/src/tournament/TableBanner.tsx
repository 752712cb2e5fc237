import { hasEnded } from "../api/table";
import type { Tournament } from "../api/tournament";
import type { Snapshot } from "../api/types";
import { useSecondsLeft } from "../game/useSecondsLeft";
import { useSession } from "../session/session";
import "../styles/tournament/banner.css";
import { tournamentText as text } from "../text/tournament";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Link, paths } from "../ui/router";
import { situationOf } from "./situation";
import { useTournament } from "./useTournament";

const HURRY_SECONDS = 60;

function TimeLeft({ endsAt, skewMs }: { endsAt: number; skewMs: number }) {
  const seconds = useSecondsLeft(endsAt, skewMs) ?? 0;
  return (
    <span role="timer" className={classes("cup-clock", seconds <= HURRY_SECONDS && "cup-clock-low")}>
      {text.timeLeft(seconds)}
    </span>
  );
}

/** What comes next for someone who is no longer playing here. */
function NextStep({ tournament, game }: { tournament: Tournament; game: Snapshot }) {
  const { id, you, status, paused, next_round_at, skewMs } = tournament;
  const seconds = useSecondsLeft(paused ? null : next_round_at, skewMs);
  // The tournament hears of a result a moment after the table does.
  if (you?.game === game.id || (!you && !hasEnded(game))) return null;
  return (
    <div className="cup-next">
      <p>
        <strong role="status">{you ? situationOf(tournament, you).title : text.stage(tournament)}</strong>
        {seconds !== null && <span>{text.nextRoundIn(seconds)}</span>}
      </p>
      {you?.game ? (
        <Link href={paths.game(you.game)}>{text.toYourTable}</Link>
      ) : (
        <Link href={paths.tournament(id)}>{status === "finished" ? text.toPodium : text.toTournament}</Link>
      )}
    </div>
  );
}

/** Stands above a tournament's game, and tells its players and watchers what comes next. */
export function TableBanner({ game, skewMs }: { game: Snapshot; skewMs: number }) {
  const { user } = useSession();
  const id = game.tournament ?? "";
  const ended = hasEnded(game);
  const playing = !ended && game.seats.some((seat) => user && seat.user?.id === user.id && !seat.departure);
  const tournament = useTournament(id, playing).value;

  return (
    <nav className="cup-banner" aria-label={text.tournament}>
      <div className="cup-banner-line">
        <Link href={paths.tournament(id)}>
          <Icon name="previous" />
          <bdi className="name">{tournament?.name ?? text.tournament}</bdi>
        </Link>
        {tournament && game.round && <span>{text.roundName(tournament, game.round)}</span>}
        {!ended && game.ends_at && <TimeLeft endsAt={game.ends_at} skewMs={skewMs} />}
      </div>
      {tournament && !playing && <NextStep tournament={tournament} game={game} />}
    </nav>
  );
}
