import { useCallback, useEffect, useMemo, useReducer, useState } from "react";
import { boardsApi, type Playable, type SavedBoard } from "../api/boards";
import { isRefusal } from "../api/http";
import { paths, renamePage } from "../ui/router";
import { sameDesign, type Design } from "./design";
import { draftKey, parseDraft, type StoredDraft } from "./drafts";
import { advance, type Edit, type Step } from "./history";
import { checked } from "./mistakes";
import { drafts } from "./workshop";

/** What the editor opens with. */
export interface Opened {
  id: string;
  /** What the server holds, if the board is saved and the user's own. */
  saved: Design | null;
  draft: StoredDraft;
}

export type Editing = ReturnType<typeof useEditing>;

/** A board that was deleted meanwhile, or whose owner this browser no longer is, is saved as a new one. */
async function store(id: string | null, playable: Playable): Promise<SavedBoard> {
  try {
    if (id !== null) return await boardsApi.replace(id, playable);
  } catch (error) {
    if (!isRefusal(error, "not_found") && !isRefusal(error, "not_owner")) throw error;
  }
  return boardsApi.create(playable);
}

/** Follows edits made to the same draft in another tab, so that neither tab overwrites the other's. */
function useOtherTabs(id: string, dispatch: (step: Step) => void) {
  useEffect(() => {
    function adopt({ key, newValue }: StorageEvent) {
      const draft = key === draftKey(id) && parseDraft(newValue);
      if (draft) dispatch({ kind: "adopt", design: draft.present });
    }
    addEventListener("storage", adopt);
    return () => removeEventListener("storage", adopt);
  }, [id, dispatch]);
}

/** A design with undo, kept in the browser whenever it differs from what is saved. */
export function useEditing(opened: Opened) {
  const [history, dispatch] = useReducer(advance, { ...opened.draft, future: [] });
  const [{ id, saved }, setHome] = useState({ id: opened.id, saved: opened.saved });
  const [kept, setKept] = useState(true);
  const { present, past, future, adopted } = history;
  const unsaved = useMemo(() => !saved || !sameDesign(saved, present), [saved, present]);

  useOtherTabs(id, dispatch);
  useEffect(() => {
    if (!unsaved) drafts.discard(id);
    else if (!adopted) setKept(drafts.keep(id, { present, past }));
  }, [id, unsaved, adopted, present, past]);

  async function save() {
    const stored = await store(saved && id, checked(present));
    setHome({ id: stored.id, saved: present });
    if (stored.id === id) return;
    drafts.discard(id);
    if (location.pathname === paths.board(id)) renamePage(paths.board(stored.id));
  }

  return {
    id,
    design: present,
    saved,
    unsaved,
    atRisk: unsaved && !kept,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    edit: useCallback<Edit>((change, typingIn) => dispatch({ kind: "edit", change, typingIn }), []),
    dispatch,
    save,
  };
}
