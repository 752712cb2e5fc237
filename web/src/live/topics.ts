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
