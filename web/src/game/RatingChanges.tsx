import { standingsApi } from "../api/standings";
import type { Snapshot } from "../api/types";
import { RatingDelta } from "../profile/RatingDelta";
import { gameText } from "../text/game";
import { useLoaded } from "../ui/useLoaded";

const POLL_MS = 1500;

const untilRated = (latest?: { changes: unknown[] }) => (latest?.changes.length ? 0 : POLL_MS);

/** Ratings change when the game is archived, a moment after its end, so this asks until they have. */
export function RatingChanges({ game }: { game: Snapshot }) {
  const { value } = useLoaded(() => standingsApi.ratingChanges(game.id), [game.id], { everyMs: untilRated });
  const changes = value?.changes ?? [];
  const awaited = changes.length === 0;

  const seatOf = (userId: string) => game.seats.find((seat) => seat.user?.id === userId);
  const byRank = [...changes].sort((a, b) => (seatOf(a.user_id)?.rank ?? 0) - (seatOf(b.user_id)?.rank ?? 0));
  const wonByStandIn = changes.some(({ user_id, before, after }) => {
    const seat = seatOf(user_id);
    return seat?.rank === 1 && !seat.present && after <= before;
  });

  return (
    <section className="rating-changes" aria-label={gameText.ratings} aria-live="polite">
      <h3>{awaited ? gameText.ratingsAwaited : gameText.ratings}</h3>
      <ul>
        {byRank.map(({ user_id, before, after }) => (
          <li key={user_id}>
            <bdi className="name">{seatOf(user_id)?.name}</bdi>
            <strong>{Math.round(after)}</strong>
            <RatingDelta change={Math.round(after) - Math.round(before)} />
          </li>
        ))}
      </ul>
      {wonByStandIn && <p className="hint">{gameText.neverCame}</p>}
    </section>
  );
}
