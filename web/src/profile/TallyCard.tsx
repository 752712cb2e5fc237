import type { Profile, Tally } from "../api/standings";
import { number } from "../text/format";
import { profileText } from "../text/profile";

const FIGURES: (keyof Tally)[] = ["games", "wins", "expected_wins", "ladders", "snakes"];

export function TallyCard({ profile }: { profile: Profile }) {
  return (
    <section className="card" aria-label={profileText.statistics}>
      <h2>{profileText.statistics}</h2>
      <table className="figures">
        <thead>
          <tr>
            <th scope="col">
              <span className="unseen">{profileText.statistics}</span>
            </th>
            <th scope="col">{profileText.classic}</th>
            <th scope="col">{profileText.powerUps}</th>
          </tr>
        </thead>
        <tbody>
          {FIGURES.map((figure) => (
            <tr key={figure}>
              <th scope="row">{profileText.figures[figure]}</th>
              <td>{number(profile.classic[figure])}</td>
              <td>{number(profile.power_ups[figure])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <small>{profileText.expectedHint}</small>
    </section>
  );
}
