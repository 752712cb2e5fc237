import type { Evidence } from "./evidence";

export const MAX_GAMES = 30;
const INDEX_KEY = "serpentine.evidence";
const keyOf = (game: string) => `${INDEX_KEY}.${game}`;

export type KeyValues = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** Keeps the evidence of the most recently played games. Every read goes to storage, which tabs share. */
export class EvidenceStore {
  /** Evidence that storage refused, being full or blocked. It lasts as long as the page. */
  private readonly unsaved = new Map<string, Evidence>();

  /** Takes a function because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => KeyValues) {}

  load(game: string): Evidence | null {
    return this.unsaved.get(game) ?? this.read<Evidence>(keyOf(game));
  }

  save(game: string, evidence: Evidence): void {
    try {
      const others = (this.read<string[]>(INDEX_KEY) ?? []).filter((other) => other !== game);
      for (const oldest of others.splice(MAX_GAMES - 1)) this.storage().removeItem(keyOf(oldest));
      this.storage().setItem(INDEX_KEY, JSON.stringify([game, ...others]));
      this.storage().setItem(keyOf(game), JSON.stringify(evidence));
      this.unsaved.delete(game);
    } catch {
      this.unsaved.set(game, evidence);
    }
  }

  private read<Value>(key: string): Value | null {
    try {
      return JSON.parse(this.storage().getItem(key) ?? "null") as Value | null;
    } catch {
      return null;
    }
  }
}
