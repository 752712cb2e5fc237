import { useEffect, useState } from "react";
import { boardsApi } from "../api/boards";
import { isRefusal } from "../api/http";
import { paths, renamePage } from "../ui/router";
import type { Design } from "./design";
import { sameDesign } from "./same-design";
import type { Attempt } from "./drafts";
import type { Edit } from "./history";
import { checked } from "./mistakes";
import { attemptAt, copyOf, readVersion, store, type Home } from "./saving";
import { beginDraft, drafts } from "./workshop";

/** After these it is certain that a save was not made, and would not be if it were sent again. */
const FINAL_REFUSALS = ["bad_request", "too_large", "too_many_boards", "stale_board"];

const saves = new BroadcastChannel("serpentine.saves");

function renameBoard(from: string, to: string): void {
  if (location.pathname === paths.board(from)) renamePage(paths.board(to));
}

/** Follows a save that another tab made of this very design. */
function useOtherTabsSaves(id: string, design: Design, setHome: (home: Home) => void) {
  useEffect(() => {
    function follow({ data: { from, home } }: MessageEvent<{ from: string; home: Home }>) {
      if (from !== id || !home.saved || !sameDesign(home.saved.design, design)) return;
      setHome(home);
      renameBoard(id, home.id);
    }
    saves.addEventListener("message", follow);
    return () => saves.removeEventListener("message", follow);
  }, [id, design, setHome]);
}

/** Saves the design, and never over a version that it did not begin from. */
export function useSaving(opened: Home, design: Design, edit: Edit) {
  const [home, setHome] = useState(opened);
  useOtherTabsSaves(home.id, design, setHome);

  // The stored draft is told directly, since the editor may have closed by the time that a reply comes.
  function settle(from: string, next: Home): Home {
    drafts.amend(from, { base: next.base, unconfirmed: next.unconfirmed });
    if (next.id !== from) {
      const draft = drafts.load(from);
      drafts.discard(from);
      if (draft && !(next.saved && sameDesign(draft.present, next.saved.design))) drafts.keep(next.id, draft);
      renameBoard(from, next.id);
    }
    setHome(next);
    return next;
  }

  /** Gives nothing if another version is in the way. */
  async function attempt(from: Home, unconfirmed: Attempt): Promise<Home | null> {
    settle(from.id, { ...from, unconfirmed });
    try {
      const next = await store(from, unconfirmed);
      saves.postMessage({ from: from.id, home: next });
      return settle(from.id, next);
    } catch (error) {
      if (!FINAL_REFUSALS.some((code) => isRefusal(error, code))) throw error;
      const stale = isRefusal(error, "stale_board");
      settle(from.id, { ...from, saved: stale ? await readVersion(from.id) : from.saved, unconfirmed: undefined });
      if (!stale) throw error;
      return null;
    }
  }

  /** A save whose reply never came is first made again, as only that tells what the server holds. */
  async function save() {
    checked(design);
    const { unconfirmed } = home;
    const from = unconfirmed ? await attempt(home, unconfirmed) : home;
    if (from && !(unconfirmed && sameDesign(unconfirmed.design, design))) {
      await attempt(from, attemptAt(from.id, design));
    }
  }

  /** It becomes a draft of its own first, which it stays if it cannot be saved. */
  async function saveAsCopy() {
    const copy = copyOf(design);
    const id = beginDraft(copy);
    drafts.discard(home.id);
    edit(() => copy);
    const from = settle(home.id, { id, saved: null });
    checked(copy);
    await attempt(from, attemptAt(id, copy));
  }

  async function saveInPlaceOfOther() {
    if (!home.saved) return;
    const { design: other, revision } = home.saved;
    checked(design);
    await boardsApi.create(checked(copyOf(other)), `${home.id}-${revision}`);
    await attempt({ ...home, base: revision }, attemptAt(home.id, design));
  }

  function openOther() {
    if (!home.saved) return;
    const other = home.saved.design;
    beginDraft(copyOf(design));
    edit(() => other);
  }

  return { home, setHome, save, resolutions: { saveAsCopy, saveInPlaceOfOther, openOther } };
}
