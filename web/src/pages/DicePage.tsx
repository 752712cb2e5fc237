import { api } from "../api/http";
import { DiceCard } from "../profile/DiceCard";
import { useSession } from "../session/session";
import { statisticsText } from "../text/statistics";
import { NotLoaded } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

export function DicePage() {
  const { user } = useSession();
  const loaded = useLoaded(() => Promise.all([user && api.myDice(), api.serverDice()]), [user]);
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const [yours, everyones] = loaded.value;
  const audit = statisticsText.audit(everyones.audit);
  return (
    <div className="page">
      <h1>{statisticsText.title}</h1>
      <p className="tagline">{statisticsText.introduction}</p>
      <div className="columns">
        <DiceCard title={statisticsText.yours} dice={yours?.dice ?? []} />
        <DiceCard title={statisticsText.everyones} dice={everyones.dice}>
          {audit && <p>{audit}</p>}
        </DiceCard>
      </div>
    </div>
  );
}
