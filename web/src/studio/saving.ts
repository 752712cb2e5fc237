import { boardsApi, type SavedBoard } from "../api/boards";
import { isRefusal } from "../api/http";
import { randomToken } from "../api/random";
import { studioText } from "../text/studio";
import { designOf, MAX_NAME_CHARACTERS, plainText, type Design } from "./design";
import { isLocalId, type Attempt, type Lineage } from "./drafts";
import { checked } from "./mistakes";

/** No board has this revision, so a save from it replaces nothing. */
const UNKNOWN_REVISION = "unknown";

export interface Version {
  design: Design;
  revision: string;
}

/** Where the design in the editor is saved to. */
export interface Home extends Lineage {
  id: string;
  /** What the server was last known to hold, if the board is saved and the user's own. */
  saved: Version | null;
}

export const versionOf = ({ board, rules, revision }: SavedBoard): Version => ({
  design: designOf(board, rules),
  revision,
});

export const copyOf = (design: Design): Design => ({
  ...design,
  name: plainText(studioText.copyName(design.name), MAX_NAME_CHARACTERS),
});

export async function readSaved(id: string): Promise<SavedBoard | null> {
  try {
    return isLocalId(id) ? null : await boardsApi.read(id);
  } catch (error) {
    if (isRefusal(error, "not_found")) return null;
    throw error;
  }
}

export async function readVersion(id: string): Promise<Version | null> {
  const board = await readSaved(id);
  return board && versionOf(board);
}

/** A first save goes by its draft's id, so that two tabs on one draft make one board. */
export const attemptAt = (id: string, design: Design): Attempt => ({
  design,
  requestId: isLocalId(id) ? id : randomToken(),
});

/** A board that was deleted meanwhile is saved as a new one. */
async function send({ id, saved, base = UNKNOWN_REVISION }: Home, { design, requestId }: Attempt): Promise<SavedBoard> {
  try {
    if (saved) return await boardsApi.replace(id, checked(design), base);
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
  }
  return boardsApi.create(checked(design), requestId);
}

/** Harmless twice. Refused with `stale_board` if the server holds a version that the design did not begin from. */
export async function store(home: Home, attempt: Attempt): Promise<Home> {
  const { id, revision } = await send(home, attempt);
  return { id, saved: { design: attempt.design, revision }, base: revision };
}
