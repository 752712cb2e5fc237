import type { Standing, Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";

/** What the entrant is doing now, in a headline and a line of advice. */
export function situationOf(tournament: Tournament, you: Standing): { title: string; advice?: string } {
  const { status, format, round, total_rounds, entrants } = tournament;
  if (you.state === "withdrawn" || you.state === "removed") return text.situations[you.state];
  if (status === "open") return text.situations.entered;
  if (status === "cancelled") return text.situations.cancelled;
  if (status === "finished") return { title: you.rank === 1 ? text.youWon : text.youCame(you.rank, entrants) };
  if (you.state === "playing" || you.state === "bye" || you.state === "out") return text.situations[you.state];
  if (you.state === "done" || round === total_rounds) return text.situations.done;
  if (format === "knockout") return text.situations.through;
  return you.places.at(-1) === "no_show" ? text.situations.missed : text.situations.waiting;
}
