import type { Snapshot } from "../api/types";
import { Link } from "../ui/router";

/** Leads from a tournament's game back to the tournament. */
export function TableBanner({ game }: { game: Snapshot }) {
  return <Link href={`/t/${game.tournament}`}>Tournament</Link>;
}
