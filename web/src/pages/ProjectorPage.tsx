import "../styles/tournament/index.css";
import { Heading } from "../tournament/Heading";
import { ProjectorPanels } from "../tournament/ProjectorPanels";
import { useTournament } from "../tournament/useTournament";
import { NotLoaded } from "../ui/Notice";

export function ProjectorPage({ id }: { id: string }) {
  const loaded = useTournament(id);
  if (!loaded.value) return <NotLoaded {...loaded} />;
  return (
    <div className="projector">
      <Heading tournament={loaded.value} />
      <div className="projector-panels">
        <ProjectorPanels tournament={loaded.value} />
      </div>
    </div>
  );
}
