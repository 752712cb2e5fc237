import { randomToken } from "../api/random";
import type { Design } from "./design";
import { sameDesign } from "./same-design";

/** Format 1 has no such key, and nothing but `present` and `past`. */
const FORMAT = 2;
const KEY_PREFIX = "serpentine.draft.";
const LOCAL_ID_PREFIX = "draft-";
const KEPT_UNDO_STEPS = 20;
/** Beyond this a draft is kept without its undo steps, which would crowd other drafts out of storage. */
const MAX_CHARACTERS_WITH_PAST = 100_000;

/** A save, as it can be sent again. */
export interface Attempt {
  design: Design;
  requestId: string;
}

/** How a draft stands to its saved board. */
export interface Lineage {
  /** The revision that it began from. */
  base?: string;
  /** A save that the server may or may not have made. */
  unconfirmed?: Attempt;
}

export interface StoredDraft extends Lineage {
  /** The id of its user, unless it was made with nobody signed in. */
  owner?: string;
  present: Design;
  past: Design[];
}

export const isOpenTo = ({ owner }: StoredDraft, user: string | undefined) => owner === undefined || owner === user;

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
  keep(id: string, draft: StoredDraft): boolean {
    const withPast = (past: Design[]) => JSON.stringify({ ...draft, format: FORMAT, past });
    const whole = withPast(draft.past.slice(-KEPT_UNDO_STEPS));
    const json = whole.length <= MAX_CHARACTERS_WITH_PAST ? whole : withPast([]);
    try {
      this.storage().setItem(draftKey(id), json);
      this.unstored.delete(id);
      return true;
    } catch {
      this.unstored.set(id, draft);
      return false;
    }
  }

  amend(id: string, changes: Partial<StoredDraft>): void {
    const draft = this.load(id);
    if (draft) this.keep(id, { ...draft, ...changes });
  }

  discard(id: string): void {
    this.unstored.delete(id);
    this.attempt((storage) => storage.removeItem(draftKey(id)));
  }

  /** Gives the user the new boards that nobody owns. */
  claim(user: string): void {
    for (const { id, draft } of this.all()) {
      if (draft.owner === undefined && isLocalId(id)) this.amend(id, { owner: user });
    }
  }

  /** For a guest who is brought into an account. */
  handOver(from: string, to: string): void {
    for (const { id, draft } of this.all()) {
      if (draft.owner === from) this.amend(id, { owner: to });
    }
  }

  discardAllOf(user: string): void {
    for (const { id, draft } of this.all()) {
      if (draft.owner === user) this.discard(id);
    }
  }

  list(user: string | undefined): { id: string; design: Design }[] {
    return this.all().flatMap(({ id, draft }) => (isOpenTo(draft, user) ? [{ id, design: draft.present }] : []));
  }

  /** Gives the id of a new draft, or of an identical one, so that untouched starts do not pile up. */
  begin(design: Design, owner: string | undefined): string {
    const twin = this.list(owner).find((draft) => isLocalId(draft.id) && sameDesign(draft.design, design));
    if (twin) return twin.id;
    const id = LOCAL_ID_PREFIX + randomToken().slice(0, 8);
    this.keep(id, { owner, present: design, past: [] });
    return id;
  }

  private all(): { id: string; draft: StoredDraft }[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index)));
    const stored = (keys ?? []).flatMap((key) => (key?.startsWith(KEY_PREFIX) ? [key.slice(KEY_PREFIX.length)] : []));
    return [...new Set([...stored, ...this.unstored.keys()])].sort().flatMap((id) => {
      const draft = this.load(id);
      return draft ? [{ id, draft }] : [];
    });
  }

  private attempt<Value>(work: (storage: Storage) => Value): Value | null {
    try {
      return work(this.storage());
    } catch {
      return null;
    }
  }
}
