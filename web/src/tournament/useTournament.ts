import { useCallback, useState } from "react";
import { isOver, tournamentApi, type Round, type Tournament } from "../api/tournament";
import { useSession } from "../session/session";
import { range } from "../ui/fields";
import { usePolled } from "./usePolled";

/** Follows a tournament. While `resting` it is read only once, as a player at their table needs no more. */
export function useTournament(id: string, resting = false) {
  const userId = useSession().user?.id;
  return usePolled(
    // eslint-disable-next-line react-hooks/exhaustive-deps -- `you` in the reply depends on the cookie.
    useCallback(() => tournamentApi.read(id), [id, userId]),
    useCallback((found: Tournament) => (resting || isOver(found) ? null : found.refresh_ms), [resting]),
  );
}

/** A page of the standings, read again when the tournament changes. */
export function useStandings({ id, revision }: Tournament, from: number, count: number) {
  // eslint-disable-next-line react-hooks/exhaustive-deps -- A new revision is the reason to ask again.
  return usePolled(useCallback(() => tournamentApi.standings(id, from, count), [id, from, count, revision]));
}

/** A page of a round's tables. Moves raise no revision, so it polls for as long as the round is being played. */
export function useRound(tournament: Tournament, number: number, from: number, count: number) {
  const { id, refresh_ms } = tournament;
  const live = isLive(tournament, number);
  return usePolled<Round>(
    useCallback(() => tournamentApi.round(id, number, from, count), [id, number, from, count]),
    useCallback(() => (live ? refresh_ms : null), [live, refresh_ms]),
  );
}

/** Every table of the rounds from `first` on. A round that has ended is read once. */
export function useWholeRounds(tournament: Tournament, first: number, mostTables: number) {
  const { id, round: last, refresh_ms } = tournament;
  const live = isLive(tournament, last);
  const [settled] = useState(() => new Map<number, Round>());

  const load = useCallback(() => {
    async function read(number: number) {
      const round = settled.get(number) ?? (await tournamentApi.round(id, number, 0, mostTables));
      if (number < last) settled.set(number, round);
      return round;
    }
    return Promise.all(range(first, last).map(read));
  }, [id, first, last, mostTables, settled]);

  return usePolled(
    load,
    useCallback(() => (live ? refresh_ms : null), [live, refresh_ms]),
  );
}

const isLive = ({ status, rounds }: Tournament, number: number) =>
  status === "running" && Boolean(rounds[number - 1]?.unfinished);
