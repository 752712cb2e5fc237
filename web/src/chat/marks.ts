import type { ChatMessage } from "../api/chat";
import type { KeyValues } from "../fairness/store";

/** For each friend, the times of the last message from them and of the last message that the user has seen. */
type Marks = Record<string, { heard?: number; read?: number }>;

const keyOf = (user: string) => `serpentine.read.${user}`;

/** Remembers on this device which conversations have been read. Tabs share it through storage. */
export class ReadMarks {
  /** Marks that storage refused, being full or blocked. They last as long as the page. */
  private readonly unsaved = new Map<string, Marks>();

  constructor(
    private readonly storage: () => KeyValues,
    private readonly changed: () => void,
  ) {}

  heard(user: string, friend: string, message: ChatMessage): void {
    // Whoever answers, on whichever device, has read what came before.
    this.advance(user, friend, message.user.id === friend ? "heard" : "read", message.at);
  }

  /** The conversation is open, with its last message from `shownUpTo`. That also clears one that has expired. */
  read(user: string, friend: string, shownUpTo: number): void {
    this.advance(user, friend, "read", Math.max(shownUpTo, this.load(user)[friend]?.heard ?? 0));
  }

  unread(user: string): string[] {
    const entries = Object.entries(this.load(user));
    return entries.filter(([, { heard = 0, read = 0 }]) => heard > read).map(([friend]) => friend);
  }

  forget(user: string): void {
    this.unsaved.delete(user);
    try {
      this.storage().removeItem(keyOf(user));
    } catch {
      // Blocked storage holds nothing.
    }
  }

  private advance(user: string, friend: string, mark: "heard" | "read", time: number): void {
    const marks = this.load(user);
    if (time <= (marks[friend]?.[mark] ?? 0)) return;
    marks[friend] = { ...marks[friend], [mark]: time };
    try {
      this.storage().setItem(keyOf(user), JSON.stringify(marks));
      this.unsaved.delete(user);
    } catch {
      this.unsaved.set(user, marks);
    }
    this.changed();
  }

  private load(user: string): Marks {
    try {
      return this.unsaved.get(user) ?? (JSON.parse(this.storage().getItem(keyOf(user)) ?? "{}") as Marks);
    } catch {
      return {};
    }
  }
}
