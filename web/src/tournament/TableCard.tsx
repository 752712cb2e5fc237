import type { CSSProperties, ReactNode } from "react";
import type { RoundSeat, RoundTable, Tournament } from "../api/tournament";
import type { User } from "../api/types";
import { number } from "../text/format";
import { tournamentText as text } from "../text/tournament";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { Link, paths } from "../ui/router";

function SeatResult({ seat, table, tournament }: { seat: RoundSeat; table: RoundTable; tournament: Tournament }) {
  if (seat.no_show) return <small>{text.noShow}</small>;
  if (!table.finished || seat.place === null) {
    return (
      <span>
        <span aria-hidden="true">{seat.position}</span>
        <span className="unseen">{text.onCell(seat.position)}</span>
      </span>
    );
  }
  return (
    <>
      {seat.goes_on && (
        <>
          <Icon name="check" />
          <span className="unseen">{text.goesOn}</span>
        </>
      )}
      {tournament.format === "swiss" && seat.points !== null && <small>+{number(seat.points)}</small>}
      <span>{text.place(seat.place)}</span>
    </>
  );
}

interface Props {
  tournament: Tournament;
  table: RoundTable;
  /** A projector has no links. */
  plain?: boolean;
}

function Heading({ table, plain, children }: Omit<Props, "tournament"> & { children: ReactNode }) {
  if (plain) return <p className="match-heading">{children}</p>;
  return (
    <Link className="match-heading" href={paths.game(table.game)}>
      {children}
      <Icon name="next" />
    </Link>
  );
}

/** One table of a round: how far each token has come, and then the places. */
export function TableCard({ tournament, table, plain }: Props) {
  const live = !table.finished && tournament.status === "running";
  const underWay = tournament.paused ? text.tablePaused : text.live;
  const hasWon = (seat: RoundSeat) => seat.goes_on ?? (seat.place === 1 && !seat.no_show);
  return (
    <div className="match">
      <Heading table={table} plain={plain}>
        <strong>{text.table(table.number)}</strong>
        <span className={classes(live && !tournament.paused && "match-live")}>{live ? underWay : text.result}</span>
      </Heading>
      <ol>
        {table.seats.map((seat, index) => (
          <li
            key={seat.user.id}
            className={classes(`seat-${index}`, table.finished && (hasWon(seat) ? "match-won" : "match-lost"))}
            style={{ "--progress": live ? seat.position / tournament.board.size : 0 } as CSSProperties}
          >
            <EntrantName user={seat.user} tournament={tournament} plain={plain} />
            <SeatResult seat={seat} table={table} tournament={tournament} />
          </li>
        ))}
      </ol>
    </div>
  );
}

export function ByeCard({ user, tournament, plain }: Omit<Props, "table"> & { user: User }) {
  return (
    <div className="match match-bye">
      <p className="match-heading">
        <strong>{text.bye}</strong>
      </p>
      <ol>
        <li className="match-won">
          <EntrantName user={user} tournament={tournament} plain={plain} />
        </li>
      </ol>
    </div>
  );
}

function EntrantName({ user, tournament, plain }: Omit<Props, "table"> & { user: User }) {
  return (
    <span className="match-name">
      <bdi className="name">{user.name}</bdi>
      {!plain && user.id === tournament.you?.user.id && <span className="badge badge-you">{text.you}</span>}
    </span>
  );
}
