import { randomToken } from "../api/random";
import { sameDesign, type Design } from "./design";

const KEY_PREFIX = "serpentine.draft.";
const LOCAL_ID_PREFIX = "draft-";
const KEPT_UNDO_STEPS = 20;
/** Beyond this a draft is kept without its undo steps, which would crowd other drafts out of storage. */
const MAX_CHARACTERS_WITH_PAST = 100_000;

export interface StoredDraft {
  present: Design;
  past: Design[];
}

export const draftKey = (id: string) => KEY_PREFIX + id;

/** Whether an id names a board that has never been saved. */
export const isLocalId = (id: string) => id.startsWith(LOCAL_ID_PREFIX);

export function parseDraft(json: string | null): StoredDraft | null {
  try {
    const draft = JSON.parse(json ?? "") as StoredDraft;
    return Array.isArray(draft.present.jumps) && Array.isArray(draft.past) ? draft : null;
  } catch {
    return null;
  }
}

/** Unsaved work, by the id of its board. A draft goes only when it is saved or discarded, never to make room. */
export class DraftStore {
  /** Drafts that storage refused, being full or blocked. They last as long as the page. */
  private readonly unstored = new Map<string, StoredDraft>();

  /** Takes a function because merely naming `localStorage` throws where it is blocked. */
  constructor(private readonly storage: () => Storage) {}

  get atRisk(): boolean {
    return this.unstored.size > 0;
  }

  load(id: string): StoredDraft | null {
    return this.unstored.get(id) ?? parseDraft(this.attempt((storage) => storage.getItem(draftKey(id))));
  }

  /** Says whether the draft will outlast the page. */
  keep(id: string, { present, past }: StoredDraft): boolean {
    const whole = JSON.stringify({ present, past: past.slice(-KEPT_UNDO_STEPS) });
    const json = whole.length <= MAX_CHARACTERS_WITH_PAST ? whole : JSON.stringify({ present, past: [] });
    try {
      this.storage().setItem(draftKey(id), json);
      this.unstored.delete(id);
      return true;
    } catch {
      this.unstored.set(id, { present, past });
      return false;
    }
  }

  discard(id: string): void {
    this.unstored.delete(id);
    this.attempt((storage) => storage.removeItem(draftKey(id)));
  }

  list(): { id: string; design: Design }[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const stored = (keys ?? []).flatMap((key) => (key?.startsWith(KEY_PREFIX) ? [key.slice(KEY_PREFIX.length)] : []));
    return [...new Set([...stored, ...this.unstored.keys()])].sort().flatMap((id) => {
      const draft = this.load(id);
      return draft ? [{ id, design: draft.present }] : [];
    });
  }

  /** Gives the id of a new draft, or of an identical one, so that untouched starts do not pile up. */
  begin(design: Design): string {
    const twin = this.list().find((draft) => isLocalId(draft.id) && sameDesign(draft.design, design));
    if (twin) return twin.id;
    const id = LOCAL_ID_PREFIX + randomToken().slice(0, 8);
    this.keep(id, { present: design, past: [] });
    return id;
  }

  private attempt<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      return work(this.storage());
    } catch {
      return null;
    }
  }
}
