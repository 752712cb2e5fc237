import type { SavedBoard } from "../api/boards";
import { standingsApi } from "../api/standings";
import { sameDesign } from "./same-design";
import { isLocalId, isOpenTo, type StoredDraft } from "./drafts";
import { readSaved, versionOf, type Version } from "./saving";
import type { Opened } from "./useEditing";
import { drafts } from "./workshop";

/**
 * A draft of format 1 does not say whose it is. One of a saved board goes to that board's owner, unless they are a
 * guest whom this browser has left behind, and so could never come for it.
 */
async function findOwner(id: string, user: string | undefined): Promise<void> {
  const owner = (await readSaved(id))?.owner.id;
  const isOthers = owner !== undefined && owner !== user && (await standingsApi.profile(owner)).registered;
  drafts.amend(id, { owner: isOthers ? owner : user });
}

const lacksOwner = (id: string) => !isLocalId(id) && drafts.load(id)?.owner === undefined;

/** The drafts that the user may see. One whose owner cannot be looked up just now is left out. */
export async function listDrafts(user: string | undefined): Promise<ReturnType<typeof drafts.list>> {
  const doubtful = drafts.list(user).filter(({ id }) => lacksOwner(id));
  const lookups = await Promise.allSettled(doubtful.map(({ id }) => findOwner(id, user)));
  const unknown = doubtful.filter((_, index) => lookups[index]?.status === "rejected").map(({ id }) => id);
  return drafts.list(user).filter(({ id }) => !unknown.includes(id));
}

/** Nor does it say which revision it began from, but its undo steps may. */
function baseOf({ base, past }: StoredDraft, saved: Version | null): string | undefined {
  return base ?? (saved && past.some((step) => sameDesign(step, saved.design)) ? saved.revision : undefined);
}

/** The user's draft always opens in the editor, even if its saved board has gone. */
export async function openBoard(
  id: string,
  user: string | undefined,
): Promise<{ opened: Opened | null; board: SavedBoard | null }> {
  const board = await readSaved(id);
  const saved = board && board.owner.id === user ? versionOf(board) : null;
  if (!saved && drafts.load(id) && lacksOwner(id)) await findOwner(id, user);

  // A draft of the user's own board is theirs, also if they made it as a guest whose boards they have since taken over.
  const draft = drafts.load(id);
  if (draft && (saved || isOpenTo(draft, user))) {
    const { present, past, unconfirmed } = draft;
    return {
      opened: { home: { id, saved, base: baseOf(draft, saved), unconfirmed }, draft: { present, past } },
      board,
    };
  }
  return {
    opened: saved && { home: { id, saved, base: saved.revision }, draft: { present: saved.design, past: [] } },
    board,
  };
}
