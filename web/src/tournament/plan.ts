import { Refusal } from "../api/http";
import type { NewTournament, Settings } from "../api/tournament";
import { settingsFrom, type Draft } from "../room/draft";
import { tournamentText as text } from "../text/tournament";

const MINUTE_MS = 60_000;
const LONGEST_NOTICE_MS = 30 * 24 * 60 * MINUTE_MS;

/** The form for a new tournament as typed, apart from the game itself. */
export interface Plan extends Omit<Settings, "starts_at"> {
  rounds: number;
  /** In the device's time zone, as a `datetime-local` field has it. Null for a start by hand. */
  startsAt: string | null;
}

export const openingPlan = (): Plan => ({
  name: text.form.suggestedName,
  format: "knockout",
  table_size: 4,
  advance: 1,
  rounds: 3,
  round_seconds: 900,
  break_seconds: 15,
  seeding: "lot",
  public: false,
  startsAt: null,
});

function localTime(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * MINUTE_MS;
  return new Date(time - offsetMs).toISOString().slice(0, "YYYY-MM-DDThh:mm".length);
}

/** The first quarter of an hour that leaves people ten minutes to enter. */
export function suggestedStart(now: number): string {
  const quarter = 15 * MINUTE_MS;
  return localTime(Math.ceil((now + 10 * MINUTE_MS) / quarter) * quarter);
}

function startTimeOf(typed: string, now: number): number {
  const time = new Date(typed).getTime();
  if (time > now && time <= now + LONGEST_NOTICE_MS) return time;
  throw new Refusal("bad_start_time", text.form.badStart);
}

export const mostGoingOn = ({ format, table_size }: Plan) => (format === "knockout" && table_size > 2 ? 2 : 1);

export async function tournamentFrom(plan: Plan, draft: Draft): Promise<NewTournament> {
  const { startsAt, ...settings } = plan;
  const starts_at = startsAt === null ? null : startTimeOf(startsAt, Date.now());
  const { board, rules, turn_seconds } = await settingsFrom(draft);
  return { ...settings, advance: Math.min(plan.advance, mostGoingOn(plan)), starts_at, board, rules, turn_seconds };
}
