import { standingsApi, type PublicGame } from "../api/standings";
import { TokenFace } from "../board/TokenFace";
import { gameText } from "../text/game";
import { watchText } from "../text/lists";
import { NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useInterval } from "../ui/useInterval";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 4000;

function GameCard({ game }: { game: PublicGame }) {
  return (
    <Link className="card" href={paths.game(game.id)}>
      <span className="heading-row">
        <strong>{watchText.kind(game)}</strong>
        <small>{watchText.progress(game)}</small>
      </span>
      <ol className="standings">
        {game.seats.map(({ name, position }, seat) => (
          <li key={seat}>
            <TokenFace seat={seat} name={name} />
            <bdi className="name">{name}</bdi>
            <span>{gameText.position(position)}</span>
          </li>
        ))}
      </ol>
    </Link>
  );
}

export function WatchPage() {
  const loaded = useLoaded(standingsApi.liveGames);
  useInterval(loaded.refresh, POLL_MS);
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const { games, total } = loaded.value;
  return (
    <div className="page">
      <h1>{watchText.title}</h1>
      <p className="tagline">{watchText.count(games.length, total)}</p>
      <ul className="live-games">
        {games.map((game) => (
          <li key={game.id}>
            <GameCard game={game} />
          </li>
        ))}
      </ul>
      <Link href={paths.home}>{watchText.play}</Link>
    </div>
  );
}
