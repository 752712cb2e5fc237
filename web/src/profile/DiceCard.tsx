import type { ReactNode } from "react";
import type { FaceCounts } from "../api/types";
import { statisticsText } from "../text/statistics";
import { Empty } from "../ui/Notice";
import { FaceChart } from "./FaceChart";

/** How often each face came up, for each kind of die. */
export function DiceCard({ title, dice, children }: { title: string; dice: FaceCounts[]; children?: ReactNode }) {
  return (
    <section className="card" aria-label={title}>
      <h2>{title}</h2>
      {dice.length === 0 && <Empty icon="die" title={statisticsText.none} hint={statisticsText.noneHint} />}
      {dice.map((die) => (
        <FaceChart key={die.faces} die={die} />
      ))}
      {children}
    </section>
  );
}
