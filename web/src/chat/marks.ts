import type { Agenda } from "../api/agenda";
import type { KeyValues } from "../fairness/store";

/** For each friend, the time of the last message that the user has seen. */
type Marks = Record<string, { read?: number }>;

const keyOf = (user: string) => `serpentine.read.${user}`;

/** Remembers on this device which conversations have been read. Tabs share it through storage. */
export class ReadMarks {
  /** Marks that storage refused, being full or blocked. They last as long as the page. */
  private readonly unsaved = new Map<string, Marks>();

  constructor(
    private readonly storage: () => KeyValues,
    private readonly changed: () => void,
  ) {}

  read(user: string, friend: string, upTo: number): void {
    const marks = this.load(user);
    if (upTo <= (marks[friend]?.read ?? 0)) return;
    marks[friend] = { read: upTo };
    try {
      this.storage().setItem(keyOf(user), JSON.stringify(marks));
      this.unsaved.delete(user);
    } catch {
      this.unsaved.set(user, marks);
    }
    this.changed();
  }

  /** The ids of the friends whose last message is later than what the user has read. */
  unread(user: string, latest: Agenda["messages"]): string[] {
    const marks = this.load(user);
    return latest.filter(({ from, at }) => at > (marks[from.id]?.read ?? 0)).map(({ from }) => from.id);
  }

  forget(user: string): void {
    this.unsaved.delete(user);
    try {
      this.storage().removeItem(keyOf(user));
    } catch {
      // Blocked storage holds nothing.
    }
  }

  private load(user: string): Marks {
    try {
      return this.unsaved.get(user) ?? (JSON.parse(this.storage().getItem(keyOf(user)) ?? "{}") as Marks);
    } catch {
      return {};
    }
  }
}
