import { tournamentApi, type Listed } from "../api/tournament";
import { useSession } from "../session/session";
import "../styles/tournament/index.css";
import { tournamentText as text } from "../text/tournament";
import { Empty, NotLoaded } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 10_000;

function Entry({ tournament }: { tournament: Listed }) {
  const { id, name, status, starts_at, organiser, podium, you } = tournament;
  const organising = useSession().user?.id === organiser.id;
  return (
    <Link className="card" href={paths.tournament(id)}>
      <strong className="name">
        <bdi>{name}</bdi>
      </strong>
      <small>{text.summary(tournament)}</small>
      {status === "open" && starts_at !== null && <small>{text.startsAt(starts_at)}</small>}
      {podium[0] && <small>{text.champion(podium[0].user.name)}</small>}
      <span className="chips">
        <span className="badge">{text.stage(tournament)}</span>
        {organising && <span className="badge badge-you">{text.organising}</span>}
        {you && <span className="badge badge-you">{text.list.entered}</span>}
      </span>
    </Link>
  );
}

interface ShelfProps {
  title: string;
  empty: { title: string; hint: string };
  tournaments: Listed[];
}

function Shelf({ title, empty, tournaments }: ShelfProps) {
  return (
    <section className="stack">
      <h2>{title}</h2>
      {tournaments.length === 0 ? (
        <div className="card">
          <Empty icon="finish" {...empty} />
        </div>
      ) : (
        <ul className="cup-list">
          {tournaments.map((tournament) => (
            <li key={tournament.id}>
              <Entry tournament={tournament} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

export function TournamentsPage() {
  const loaded = useLoaded(() => tournamentApi.list(), [], { everyMs: POLL_MS });
  if (!loaded.value) return <NotLoaded {...loaded} />;
  const { list } = text;
  return (
    <div className="page">
      <div className="cup-heading">
        <div>
          <h1>{list.title}</h1>
          <p>{list.introduction}</p>
        </div>
        <Link className="button button-primary" href={paths.newTournament}>
          {text.form.title}
        </Link>
      </div>
      <Shelf title={list.mine} empty={list.noneOfMine} tournaments={loaded.value.mine} />
      <Shelf title={list.public} empty={list.nonePublic} tournaments={loaded.value.public} />
    </div>
  );
}
