import { useState } from "react";
import type { Round, Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";
import { range, Select } from "../ui/fields";
import { Pending } from "../ui/Notice";
import { Pager, pagesFor } from "./Pager";
import { ByeCard, TableCard } from "./TableCard";
import { useRound } from "./useTournament";

const PER_PAGE = 24;

export function TableGrid({ round, ...shared }: { round: Round; tournament: Tournament; plain?: boolean }) {
  const onLastPage = (round.tables.at(-1)?.number ?? 0) === round.total;
  return (
    <div className="matches">
      {round.tables.map((table) => (
        <TableCard key={table.number} table={table} {...shared} />
      ))}
      {onLastPage && round.byes.map((user) => <ByeCard key={user.id} user={user} {...shared} />)}
    </div>
  );
}

function RoundTables({ tournament, number }: { tournament: Tournament; number: number }) {
  const [page, setPage] = useState(0);
  const loaded = useRound(tournament, number, page * PER_PAGE, PER_PAGE);
  if (!loaded.value) return <Pending {...loaded} />;
  return (
    <>
      <Pager page={page} pages={pagesFor(loaded.value.total, PER_PAGE)} onTurn={setPage} />
      <TableGrid round={loaded.value} tournament={tournament} />
    </>
  );
}

/** The tables of any round. It keeps to the latest unless an earlier one is chosen. */
export function Tables({ tournament }: { tournament: Tournament }) {
  const [earlier, setEarlier] = useState<number | null>(null);
  const number = earlier ?? tournament.round;
  return (
    <>
      {tournament.round > 1 && (
        <Select
          label={text.roundLabel}
          value={number}
          choices={range(1, tournament.round)}
          describe={(round) => text.roundName(tournament, round)}
          onChange={(round) => setEarlier(round === tournament.round ? null : round)}
        />
      )}
      <RoundTables key={number} tournament={tournament} number={number} />
    </>
  );
}
