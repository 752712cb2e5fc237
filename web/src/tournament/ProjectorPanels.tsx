import { useCallback, useState, type CSSProperties } from "react";
import type { Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { Pending } from "../ui/Notice";
import { QrCode } from "../ui/QrCode";
import { paths } from "../ui/router";
import { useInterval } from "../ui/useInterval";
import { BracketTree } from "./Bracket";
import { firstRoundWithin } from "./bracket-layout";
import { pagesFor } from "./Pager";
import { Podium } from "./Podium";
import { StandingsTable } from "./StandingsTable";
import { TableGrid } from "./Tables";
import { useRound, useStandings, useWholeRounds } from "./useTournament";
import { useWide } from "./useWide";

const PAGE_MS = 8000;
const STANDINGS_ROWS = 12;
/** Paging through thousands would keep the leaders off the screen for most of an hour. */
const MOST_STANDINGS = 10 * STANDINGS_ROWS;
const NEWEST_ENTRANTS = 30;
/** The rows of tables, headings included, that can be read from the back of a room. */
const BRACKET_ROWS = 24;

type Props = { tournament: Tournament };

/** The pages are of even length, so that the last is not left nearly empty. */
function useTurningPage(total: number, mostPerPage: number) {
  const [turns, setTurns] = useState(0);
  const pages = pagesFor(total, mostPerPage);
  const count = Math.ceil(total / pages) || 1;
  useInterval(
    useCallback(() => setTurns((turns) => turns + 1), []),
    pages > 1 ? PAGE_MS : null,
  );
  const page = turns % pages;
  return { from: page * count, count, label: pages > 1 && <small>{text.page(page + 1, pages)}</small> };
}

function Gathering({ tournament }: Props) {
  const { code, entrants } = tournament;
  const newest = useStandings(tournament, Math.max(0, entrants - NEWEST_ENTRANTS), NEWEST_ENTRANTS).value?.standings;
  return (
    <>
      <section className="card projector-entry">
        <h2>{text.scanToEnter}</h2>
        <QrCode path={paths.tournament(tournament.id)} label={text.qrCode} />
        <p>
          {location.host}
          {paths.tournament("")}
          <strong>{code}</strong>
        </p>
      </section>
      <section className="card">
        <h2>{text.players(entrants)}</h2>
        <ul className="projector-names">
          {[...(newest ?? [])].reverse().map(({ user }) => (
            <li key={user.id} className="name">
              <bdi>{user.name}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

function TurningStandings({ tournament }: Props) {
  const { from, count, label } = useTurningPage(Math.min(tournament.entrants, MOST_STANDINGS), STANDINGS_ROWS);
  const loaded = useStandings(tournament, from, count);
  return (
    <section className="card">
      <div className="heading-row">
        <h2>{text.views.standings}</h2>
        {label}
      </div>
      {loaded.value ? (
        <StandingsTable tournament={tournament} standings={loaded.value.standings} plain />
      ) : (
        <Pending {...loaded} />
      )}
    </section>
  );
}

function TurningTables({ tournament, columns }: Props & { columns: number }) {
  const { round, rounds, table_size } = tournament;
  // At tables of two the last row is kept for a bye.
  const perPage = table_size === 2 ? 5 * columns - 1 : 3 * columns;
  const { from, count, label } = useTurningPage(rounds.at(-1)?.tables ?? 0, perPage);
  const loaded = useRound(tournament, round, from, count);
  return (
    <section className="card" style={{ "--across": columns } as CSSProperties}>
      <div className="heading-row">
        <h2>{text.views.tables}</h2>
        {label}
      </div>
      {loaded.value ? <TableGrid round={loaded.value} tournament={tournament} plain /> : <Pending {...loaded} />}
    </section>
  );
}

function FittedBracket({ tournament, first, mostTables }: Props & { first: number; mostTables: number }) {
  const loaded = useWholeRounds(tournament, first, mostTables);
  return (
    <section className="card projector-bracket">
      <h2 className="unseen">{text.views.bracket}</h2>
      {loaded.value ? (
        <BracketTree tournament={tournament} rounds={loaded.value} spread plain />
      ) : (
        <Pending {...loaded} />
      )}
    </section>
  );
}

/** The panels for a room full of people. Whatever does not fit turns its own pages. */
export function ProjectorPanels({ tournament }: Props) {
  const { status, format, round, table_size } = tournament;
  const wide = useWide(900);
  if (status === "open") return <Gathering tournament={tournament} />;
  if (round === 0) return null;
  if (status !== "running" || format === "swiss") {
    return (
      <>
        <Podium tournament={tournament} />
        <TurningStandings tournament={tournament} />
        {status === "running" && <TurningTables key={round} tournament={tournament} columns={2} />}
      </>
    );
  }
  const mostTables = Math.floor(BRACKET_ROWS / (table_size + 1));
  const first = firstRoundWithin(tournament, mostTables);
  if (first && wide) return <FittedBracket tournament={tournament} first={first} mostTables={mostTables} />;
  return <TurningTables key={round} tournament={tournament} columns={4} />;
}
