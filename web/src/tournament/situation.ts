import type { Standing, Tournament } from "../api/tournament";
import { tournamentText as text } from "../text/tournament";

/** What the entrant is doing now, in a headline and a line of advice. */
export function situationOf(tournament: Tournament, you: Standing): { title: string; advice?: string } {
  const { status, format, round, total_rounds, entrants, podium } = tournament;
  if (you.state === "withdrawn" || you.state === "removed") return text.situations[you.state];
  if (status === "cancelled") return text.situations.cancelled;
  if (round === 0) return text.situations.entered;
  if (status === "finished")
    return { title: podium[0]?.user.id === you.user.id ? text.youWon : text.youCame(you.rank, entrants) };
  if (you.state === "playing" || you.state === "bye" || you.state === "out") return text.situations[you.state];
  if (you.state === "done" || round === total_rounds) return text.situations.done;
  if (format === "knockout") return text.situations.through;
  const latest = you.places.at(-1);
  if (latest === "bye") return text.situations.bye;
  return latest === "no_show" ? text.situations.missed : text.situations.waiting;
}
