// Which entries of the agenda call for the user now, and how urgently.
import type { Agenda, OwnTable } from "../api/agenda";
import type { User } from "../api/types";
import { queuePath } from "../queue/wish";
import { paths } from "../ui/router";

export const MAX_CALLS = 3;
/** A private game may stand unfinished for days, so it calls only for this long after it starts or resumes. */
export const PRIVATE_CALL_MS = 10 * 60_000;

/** For each subject, the time of the latest call that has been answered. */
export type Answered = Partial<Record<string, number>>;

export type Call = {
  /** What it is about. A later call on one subject takes the place of an earlier one. */
  subject: string;
  at: number;
  destination: string;
  /** The player is taken there, if leaving their page loses nothing. */
  leads?: boolean;
} & (
  | { kind: "tournament" | "match" | "private_game" }
  | { kind: "invitation"; from: User; game: string }
  | { kind: "party"; from: User; seats: number }
);

export const tableSubject = (game: string) => `table ${game}`;

/** Whether the game goes on, or starts by itself, without a player who is away. */
export const isRunning = (table: OwnTable) =>
  !table.paused && (table.status === "playing" || table.matched || table.tournament !== null);

function callToTable(table: OwnTable, now: number, answered: Answered): Call[] {
  if (!isRunning(table)) return [];
  const call = { subject: tableSubject(table.game), at: table.called_at, destination: paths.game(table.game) };
  if (table.tournament) return [{ ...call, kind: "tournament", leads: true }];
  // The tab that queued goes to its match by itself.
  if (table.matched) return [{ ...call, kind: "match" }];
  if (now - table.called_at > PRIVATE_CALL_MS) return [];
  // A game that this browser has never shown is probably being played on another device.
  return [{ ...call, kind: "private_game", leads: call.subject in answered }];
}

function invitationsIn({ invitations, queue_invitations }: Agenda): Call[] {
  const toRooms = invitations.map(({ from, game, at }): Call => ({
    kind: "invitation",
    subject: `invitation ${from.id}`,
    destination: paths.game(game),
    from,
    game,
    at,
  }));
  const toQueue = queue_invitations.map(({ from, seats, with: party, at }): Call => ({
    kind: "party",
    subject: `party ${from.id}`,
    destination: queuePath({ mode: "classic", seats, with: party }),
    from,
    seats,
    at,
  }));
  return [...toRooms, ...toQueue];
}

const latestFirst = (calls: Call[]) => calls.sort((a, b) => b.at - a.at);

/** The calls that have not been answered: tables before invitations, and only a few in all. */
export function openCalls(agenda: Agenda, answered: Answered): Call[] {
  const tables = agenda.tables.flatMap((table) => callToTable(table, agenda.time, answered));
  const all = [...latestFirst(tables), ...latestFirst(invitationsIn(agenda))];
  return all.filter(({ subject, at }) => at > (answered[subject] ?? 0)).slice(0, MAX_CALLS);
}
