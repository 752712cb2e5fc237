import type { Tournament } from "../api/tournament";
import { TokenFace } from "../board/TokenFace";
import { tournamentText as text } from "../text/tournament";
import { Icon } from "../ui/Icon";

export function Podium({ tournament: { podium, format } }: { tournament: Tournament }) {
  const [champion] = podium;
  if (!champion) return null;
  return (
    <section className="card podium">
      <h2>{text.champion(champion.user.name)}</h2>
      <ol>
        {podium.map(({ user, rank, points }, index) => (
          <li key={user.id}>
            {index === 0 && <Icon name="finish" />}
            <TokenFace seat={index} name={user.name} />
            <bdi className="name">{user.name}</bdi>
            <span className="podium-step">
              <strong>{text.place(rank)}</strong>
              {format === "swiss" && <span>{text.points(points)}</span>}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
