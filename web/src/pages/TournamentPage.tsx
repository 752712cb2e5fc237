import { useEffect } from "react";
import { CODE_LENGTH, isOver, resultsAddress, tournamentApi } from "../api/tournament";
import { useSession } from "../session/session";
import "../styles/tournament/index.css";
import { tournamentText as text } from "../text/tournament";
import { Heading } from "../tournament/Heading";
import { InvitationCard } from "../tournament/InvitationCard";
import { OrganiserCard } from "../tournament/OrganiserCard";
import { Podium } from "../tournament/Podium";
import { useTournament } from "../tournament/useTournament";
import { Views } from "../tournament/Views";
import { YourPart } from "../tournament/YourPart";
import { NotLoaded } from "../ui/Notice";
import { Link, navigate, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

function ByCode({ code }: { code: string }) {
  const found = useLoaded(() => tournamentApi.find(code), [code]);
  const id = found.value?.id;
  useEffect(() => {
    if (id) navigate(paths.tournament(id), "replaceState");
  }, [id]);
  return <NotLoaded {...found} />;
}

function ById({ id }: { id: string }) {
  const { user } = useSession();
  const loaded = useTournament(id);
  const tournament = loaded.value;
  if (!tournament) return <NotLoaded {...loaded} />;

  const organising = user?.id === tournament.organiser.id;
  const live = { tournament, onChange: loaded.adopt };
  return (
    <div className="page cup" data-status={tournament.status}>
      <Heading tournament={tournament} />
      {tournament.status === "running" && !tournament.you && !organising && <p>{text.tooLate}</p>}
      <Podium tournament={tournament} />
      <div className="cup-body">
        <div className="cup-side">
          <YourPart {...live} />
          {organising && !isOver(tournament) && <OrganiserCard {...live} />}
        </div>
        {tournament.status === "open" && <InvitationCard tournament={tournament} />}
        <Views {...live} />
      </div>
      <div className="cup-links">
        {(!organising || isOver(tournament)) && <Link href={paths.projector(id)}>{text.projector}</Link>}
        {tournament.round > 0 && (
          <a href={resultsAddress(id)} download>
            {text.download}
          </a>
        )}
        <Link href={paths.tournaments}>{text.allTournaments}</Link>
      </div>
    </div>
  );
}

export function TournamentPage({ idOrCode }: { idOrCode: string }) {
  return idOrCode.length === CODE_LENGTH ? <ByCode code={idOrCode} /> : <ById id={idOrCode} />;
}
