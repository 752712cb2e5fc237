import { useState } from "react";
import { standingsApi, type HistoryPage, type PastGame } from "../api/standings";
import { profileText } from "../text/profile";
import { Empty, ErrorLine, Pending } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useAction } from "../ui/useAction";
import { useLoaded } from "../ui/useLoaded";
import { RatingDelta } from "./RatingDelta";

function GameRow({ game }: { game: PastGame }) {
  return (
    <li>
      <Link href={paths.replay(game.id)}>
        <span className="medal" data-place={game.rank === 1 ? 1 : undefined}>
          {game.rank ? profileText.place(game.rank) : "–"}
        </span>
        <span className="row-title">
          <span className="name">{profileText.players(game)}</span>
          <small className="name">{profileText.summary(game)}</small>
        </span>
        {game.rating_change !== null && <RatingDelta change={game.rating_change} />}
      </Link>
    </li>
  );
}

function Pages({ userId, first }: { userId: string; first: HistoryPage }) {
  const [{ games, next }, setShown] = useState(first);
  const { run, busy, error } = useAction();

  async function showOlder() {
    const older = await standingsApi.history(userId, next);
    setShown({ games: [...games, ...older.games], next: older.next });
  }

  if (games.length === 0 && next === null) return <Empty icon="ladder" title={profileText.noGames} />;
  return (
    <>
      <ol className="past-games">
        {games.map((game) => (
          <GameRow key={game.id} game={game} />
        ))}
      </ol>
      <ErrorLine error={error} />
      {next !== null && (
        <button className="button" aria-disabled={busy} onClick={() => run(showOlder)}>
          {profileText.older}
        </button>
      )}
    </>
  );
}

export function History({ userId, own }: { userId: string; own: boolean }) {
  const first = useLoaded(() => standingsApi.history(userId), [userId]);
  return (
    <section className="card" aria-label={profileText.history}>
      <h2>{profileText.history}</h2>
      {first.value ? <Pages userId={userId} first={first.value} /> : <Pending {...first} />}
      <small>{own ? profileText.ownHistoryHint : profileText.historyHint}</small>
    </section>
  );
}
