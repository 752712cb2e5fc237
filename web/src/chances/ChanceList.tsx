import type { Seat } from "../api/types";
import { TokenFace } from "../board/TokenFace";
import { percent } from "../text/format";

/** Each seat's token and its chance in figures. */
export function ChanceList({ seats, chances }: { seats: Seat[]; chances: number[] }) {
  return (
    <ol className="chance-list">
      {seats.map(({ name }, seat) => (
        <li key={seat}>
          <TokenFace seat={seat} name={name} />
          <bdi className="unseen">{name}</bdi>
          {chances[seat] === undefined ? "…" : percent(chances[seat])}
        </li>
      ))}
    </ol>
  );
}
