import { useState } from "react";
import { isOver, isStillIn, type Standing } from "../api/tournament";
import { useSession } from "../session/session";
import { tournamentText as text } from "../text/tournament";
import { Icon } from "../ui/Icon";
import { Empty, ErrorLine, Pending } from "../ui/Notice";
import { ConfirmButton } from "./ConfirmButton";
import { Pager, pagesFor } from "./Pager";
import { StandingsTable } from "./StandingsTable";
import { useCommands, type LiveProps } from "./useCommands";
import { useStandings } from "./useTournament";

const PER_PAGE = 50;

function withOwnRow(standings: Standing[], you: Standing | null): Standing[] {
  if (!you || standings.some(({ user }) => user.id === you.user.id)) return standings;
  return [you, ...standings];
}

/** The entrants before the start, and their standings after it. */
export function Standings(props: LiveProps) {
  const { tournament } = props;
  const { you, organiser } = tournament;
  const organising = useSession().user?.id === organiser.id && !isOver(tournament);
  const { send, error } = useCommands(props);
  const [wanted, setPage] = useState(0);
  const pages = pagesFor(tournament.entrants, PER_PAGE);
  const page = Math.min(wanted, pages - 1);
  const loaded = useStandings(tournament, page * PER_PAGE, PER_PAGE);

  if (tournament.entrants === 0) return <Empty icon="finish" title={text.players(0)} hint={text.noEntrantsHint} />;
  if (!loaded.value) return <Pending {...loaded} />;

  function remover(standing: Standing) {
    const { user, bot } = standing;
    if (!isStillIn(standing) || user.id === organiser.id) return null;
    const button = { className: "icon-button", "aria-label": text.removeName(user.name) };
    const remove = () => send("remove", { user: user.id });
    // Until the start, another bot can take its place.
    return bot && tournament.status === "open" ? (
      <button {...button} onClick={remove}>
        <Icon name="cross" />
      </button>
    ) : (
      <ConfirmButton {...button} question={text.confirmRemoval(user.name)} onConfirm={remove}>
        <Icon name="cross" />
      </ConfirmButton>
    );
  }

  return (
    <>
      <ErrorLine error={error} />
      <Pager page={page} pages={pages} onTurn={setPage} />
      <StandingsTable
        tournament={tournament}
        standings={withOwnRow(loaded.value.standings, you)}
        action={organising ? remover : undefined}
      />
      {tournament.round > 0 && <small>{text.ranking[tournament.format]}</small>}
    </>
  );
}
