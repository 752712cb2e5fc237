import { owns, soleSeat } from "../api/table";
import type { Snapshot } from "../api/types";
import { useSession } from "../session/session";
import { useChime } from "../sound/useSounds";
import type { Scene } from "../stage/useScene";
import { gameText } from "../text/game";
import { useTitleNudge } from "../ui/title";

/** Calls a player to their turn, with a chime and in the tab's title. */
export function useAttention(game: Snapshot, scene: Scene): void {
  const { user } = useSession();
  const seat = game.next_seat === null ? undefined : game.seats[game.next_seat];
  const awaited = game.status === "playing" && !game.paused && owns(user, seat) && scene.shown === game.turn;
  const call = soleSeat(user, game) === null ? gameText.turnOf(seat?.name ?? "") : gameText.yourTurn;
  useTitleNudge(awaited && `🎲 ${call}`);
  useChime(awaited ? "turn" : null);
}
