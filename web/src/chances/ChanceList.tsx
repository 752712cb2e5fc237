import type { Seat } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { percent } from "../text/format";

/** Each seat's token, its chance in figures, and the pattern that it has in bars and charts. */
export function ChanceList({ seats, chances }: { seats: Seat[]; chances: number[] }) {
  return (
    <ol className="chance-list">
      {seats.map(({ name }, seat) => (
        <li key={seat}>
          <TokenFace seat={seat} name={name} />
          <bdi className="unseen">{name}</bdi>
          {chances[seat] === undefined ? "…" : percent(chances[seat])}
          <span className={`chance-key seat-fill seat-${seat}`} />
        </li>
      ))}
    </ol>
  );
}
