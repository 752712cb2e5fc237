import { standingsApi, type PublicGame } from "../api/standings";
import { TokenFace } from "../board/TokenFace";
import "../styles/watch.css";
import { gameText } from "../text/game";
import { watchText } from "../text/lists";
import { Empty, NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 4000;

function GameCard({ game }: { game: PublicGame }) {
  return (
    <Link className="card" href={paths.game(game.id)}>
      <span className="heading-row">
        <strong>{watchText.kind(game)}</strong>
        <small>{watchText.progress(game)}</small>
      </span>
      <ol className="lanes">
        {game.seats.map(({ name, position }, seat) => (
          <li key={seat} className={`seat-${seat}`}>
            <TokenFace seat={seat} name={name} />
            <bdi className="name">{name}</bdi>
            <span>{gameText.position(position)}</span>
            <span className="lane">
              <span style={{ width: `${(100 * position) / game.size}%` }} />
            </span>
          </li>
        ))}
      </ol>
    </Link>
  );
}

export function WatchPage() {
  const loaded = useLoaded(() => standingsApi.liveGames(), [], { everyMs: POLL_MS });
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const { games, total } = loaded.value;
  return (
    <div className="page">
      <h1>{watchText.title}</h1>
      {games.length === 0 ? (
        <section className="card">
          <Empty icon="eye" title={watchText.empty} hint={watchText.emptyHint}>
            <Link className="button button-primary" href={paths.home}>
              {watchText.play}
            </Link>
          </Empty>
        </section>
      ) : (
        <>
          <p className="tagline">{watchText.count(games.length, total)}</p>
          <ul className="live-games">
            {games.map((game) => (
              <li key={game.id}>
                <GameCard game={game} />
              </li>
            ))}
          </ul>
          <Link className="button button-primary watch-play" href={paths.home}>
            {watchText.play}
          </Link>
        </>
      )}
    </div>
  );
}
