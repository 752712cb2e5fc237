import { useCallback } from "react";
import { api } from "../api/http";
import type { DiceStatistics } from "../api/types";
import { FaceChart } from "../profile/FaceChart";
import { useSession } from "../session/session";
import { statisticsText } from "../text/statistics";
import { NotLoaded } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

function StatisticsCard({ title, statistics }: { title: string; statistics: DiceStatistics | null }) {
  const audit = statistics && statisticsText.audit(statistics.audit);
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {!statistics?.dice.length && <p>{statisticsText.none}</p>}
      {statistics?.dice.map((die) => (
        <FaceChart key={die.faces} die={die} />
      ))}
      {audit && <p>{audit}</p>}
    </section>
  );
}

export function DicePage() {
  const { user } = useSession();
  const loaded = useLoaded(useCallback(() => Promise.all([user && api.myDice(), api.serverDice()]), [user]));
  if (!loaded.value) return <NotLoaded {...loaded} />;

  const [yours, everyones] = loaded.value;
  return (
    <div className="page">
      <h1>{statisticsText.title}</h1>
      <p className="tagline">{statisticsText.introduction}</p>
      <div className="columns">
        <StatisticsCard title={statisticsText.yours} statistics={yours} />
        <StatisticsCard title={statisticsText.everyones} statistics={everyones} />
      </div>
    </div>
  );
}
