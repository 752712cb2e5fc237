import { api } from "../api/http";
import { BoardView } from "../board/BoardView";
import { CodeForm } from "../home/CodeForm";
import { WaysToPlay } from "../home/WaysToPlay";
import { useLobby } from "../lobby/lobby";
import { QuickPlayForm } from "../queue/QuickPlayForm";
import { whoAmI } from "../session/identity";
import { useSession } from "../session/session";
import { homeText } from "../text/home";
import { Icon, type IconName } from "../ui/Icon";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";
import { useOnline } from "../ui/useOnline";

const SHOWCASE_PIECES = [
  { name: "A", position: 45 },
  { name: "B", position: 68 },
  { name: "C", position: 26 },
];

function Showcase() {
  const classic = useLoaded(() => api.boards(), []).value?.boards.find(({ id }) => id === "classic");
  return (
    <div className="showcase" aria-hidden="true">
      {classic && <BoardView board={classic.board} pieces={SHOWCASE_PIECES} />}
    </div>
  );
}

function UnfinishedGames() {
  const { user } = useSession();
  const { tables } = useLobby().agenda;
  const { value: found } = useLoaded(
    async () => (user ? Promise.all((await whoAmI()).games.map(api.game)) : []),
    [user],
  );
  // A game may end, or be forfeited, while this page is open.
  const games = found?.filter(({ id }) => tables.some(({ game }) => game === id));
  if (!games?.length) return null;
  return (
    <section className="card">
      <h2>{homeText.unfinished}</h2>
      <ul className="game-links">
        {games.map((game) => (
          <li key={game.id}>
            <Link href={paths.game(game.id)}>
              <span className="name">{homeText.players(game)}</span>
              <small>{homeText.progress(game)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Door({ href, icon, label, hint }: { href: string; icon: IconName; label: string; hint: string }) {
  return (
    <Link className="door" href={href}>
      <span className="emblem">
        <Icon name={icon} />
      </span>
      <span>
        <strong>{label}</strong> <small>{hint}</small>
      </span>
      <Icon name="next" />
    </Link>
  );
}

function OfflineNote() {
  return (
    <div className="offline-note" role="status">
      <Icon name="offline" />
      <p>
        <strong>{homeText.offline}</strong>
        {homeText.offlineReason}
      </p>
    </div>
  );
}

export function HomePage() {
  const { unknown } = useSession();
  const online = useOnline() && !unknown;
  return (
    <div className="home">
      <div className="stack">
        <div>
          <h1>{homeText.title}</h1>
          {online ? <p className="tagline">{homeText.tagline}</p> : <OfflineNote />}
        </div>
        <section className="card home-start">
          <WaysToPlay />
          <CodeForm />
        </section>
        <UnfinishedGames />
        <QuickPlayForm />
      </div>
      <section className="card doors" aria-label={homeText.more}>
        <Door href={paths.newRoom} icon="settings" label={homeText.createRoom} hint={homeText.createRoomHint} />
        <Door href={paths.tournaments} icon="finish" label={homeText.tournaments} hint={homeText.tournamentsHint} />
        <Door href={paths.studio} icon="pencil" label={homeText.studio} hint={homeText.studioHint} />
      </section>
      <Showcase key={String(online)} />
    </div>
  );
}
