import { useEffect, useState } from "react";
import type { TournamentView } from "../api/messages";
import {
  tournamentApi,
  type Overview,
  type Round,
  type Standing,
  type StandingsPage,
  type Tournament,
} from "../api/tournament";
import { useLobby } from "../lobby/lobby";
import { range } from "../ui/fields";
import { useLoaded, type Loaded } from "../ui/useLoaded";
import { useViews, type Pushed } from "./useViews";

export interface LiveTournament extends Loaded<Tournament> {
  /** Shows the reply to a command, without waiting for the change to be pushed. */
  adopt: (reply: Tournament) => void;
}

/** A push that was already on its way must not undo a reply. */
function withPushes(reply: Tournament, overview?: Pushed<Overview>, you?: Pushed<Standing | null>): Tournament {
  if (!overview || !you) return reply;
  const overtaken = overview.page.revision < reply.revision && overview.time <= reply.time;
  return overtaken ? reply : { ...reply, ...overview.page, you: you.page, skewMs: overview.skewMs };
}

/** Should the word that the agenda has changed be lost, the entrant's own view shows it. */
function useAgendaCheck(you: Standing | null | undefined, paused: boolean | undefined): void {
  const { agenda, refreshAgenda } = useLobby();
  const game = you?.state === "playing" ? you.game : null;
  const unlisted = agenda.tables.some((table) => table.game === game && table.paused === paused) ? null : game;
  useEffect(() => {
    if (unlisted) refreshAgenda();
  }, [unlisted, paused, refreshAgenda]);
}

/**
 * Reads a tournament once, for its board and rules, and follows the rest. While `resting` nothing is followed, as a
 * player at their table needs no news of the others.
 */
export function useTournament(id: string, resting = false): LiveTournament {
  const read = useLoaded(() => tournamentApi.read(id), [id]);
  const [adopted, adopt] = useState<Tournament>();
  const overview = useViews<Overview>(id, resting ? [] : [{ view: "overview" }]);
  const you = useViews<Standing | null>(id, resting ? [] : [{ view: "you" }]);
  useAgendaCheck(resting ? null : you.value?.[0]?.page, overview.value?.[0]?.page.paused);

  const reply = adopted ?? read.value;
  if (!reply) return { ...read, adopt };
  if (overview.error && !overview.offline) return { error: overview.error, retry: overview.retry, adopt };
  return { value: withPushes(reply, overview.value?.[0], you.value?.[0]), retry: read.retry, adopt };
}

function usePage<Page>({ id }: Tournament, view: TournamentView): Loaded<Page> {
  const loaded = useViews<Page | null>(id, [view]);
  return { ...loaded, value: loaded.value?.[0]?.page ?? undefined };
}

export const useStandings = (tournament: Tournament, from: number, count: number) =>
  usePage<StandingsPage>(tournament, { view: "standings", from, count });

/** A page of a round's tables, with their live positions. */
export const useRound = (tournament: Tournament, round: number, from: number, count: number) =>
  usePage<Round>(tournament, { view: "round", round, from, count });

/** Every table of the rounds from `first` on. */
export function useWholeRounds({ id, round: last }: Tournament, first: number, mostTables: number): Loaded<Round[]> {
  const views = range(first, last).map((round): TournamentView => ({
    view: "round",
    round,
    from: 0,
    count: mostTables,
  }));
  const loaded = useViews<Round | null>(id, views);
  return { ...loaded, value: loaded.value?.flatMap(({ page }) => page ?? []) };
}
