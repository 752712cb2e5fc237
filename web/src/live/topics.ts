import type { ErrorMessage, ServerMessage, TournamentView } from "../api/messages";
import type { Topic } from "./shared-socket";

/** A seated player is present at their table for as long as this is followed. */
export function gameTopic(game: string, chances: boolean): Topic {
  return {
    watch: { type: "watch", game, ...(chances && { chances }) },
    unwatch: { type: "unwatch", game },
    answer: "snapshot",
    concerns: (message) => "game" in message && message.game === game,
  };
}

export function tournamentTopic(tournament: string, view: TournamentView): Topic {
  const keys = { tournament, ...view };
  const repeatsKeys = (message: Record<string, unknown>) =>
    Object.entries(keys).every(([key, value]) => message[key] === value);
  // A refusal does not say which of the tournament's views it is for.
  const concerns = (message: ServerMessage) =>
    message.type === "error"
      ? message.tournament === tournament
      : message.type === "tournament" && repeatsKeys(message);
  return {
    watch: { type: "watch_tournament", ...keys },
    unwatch: { type: "unwatch_tournament", ...keys },
    answer: "tournament",
    concerns,
  };
}

/** Whether there is nothing to follow, so that asking again would change nothing. */
export const isFinal = ({ code }: ErrorMessage) => code === "not_found" || code === "damaged";
