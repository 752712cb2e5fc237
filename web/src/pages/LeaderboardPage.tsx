import { standingsApi } from "../api/standings";
import { Avatar } from "../people/Avatar";
import { PersonLink } from "../people/PersonLink";
import { queuePath } from "../queue/wish";
import { useSession } from "../session/session";
import "../styles/profile.css";
import { number } from "../text/format";
import { leaderboardText } from "../text/lists";
import { Empty, NotLoaded } from "../ui/Notice";
import { Link } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

export function LeaderboardPage() {
  const me = useSession().user;
  const loaded = useLoaded(() => standingsApi.leaderboard(), []);
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const { players } = loaded.value;
  return (
    <div className="page page-narrow">
      <h1>{leaderboardText.title}</h1>
      <p className="tagline">{leaderboardText.introduction}</p>
      <section className="card">
        {players.length === 0 && <Empty icon="finish" title={leaderboardText.empty} hint={leaderboardText.emptyHint} />}
        {players.length > 0 && (
          <table className="figures leaderboard">
            <thead>
              <tr>
                {leaderboardText.columns.map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {players.map(({ rank, user, rating, games, provisional }) => (
                <tr key={user.id} aria-current={user.id === me?.id}>
                  <td>
                    <span className="medal" data-place={rank}>
                      {rank}
                    </span>
                  </td>
                  <th scope="row">
                    <span className="person">
                      <Avatar person={user} />
                      <PersonLink person={user} />
                    </span>
                  </th>
                  <td>
                    <strong>{Math.round(rating)}</strong>
                    {provisional && <abbr title={leaderboardText.provisional}>?</abbr>}
                  </td>
                  <td>{number(games)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )}
        {players.some(({ provisional }) => provisional) && <small>{leaderboardText.provisionalHint}</small>}
        <Link className="button button-primary" href={queuePath({ mode: "ranked", seats: 2, with: [] })}>
          {leaderboardText.play}
        </Link>
      </section>
    </div>
  );
}
