import { signed } from "../text/format";
import { classes } from "../ui/classes";

export function RatingDelta({ change }: { change: number }) {
  return (
    <span className={classes("delta", change > 0 && "delta-up", change < 0 && "delta-down")}>{signed(change)}</span>
  );
}
