import { useCallback, useEffect, useMemo, useReducer, useState, type Dispatch, type SetStateAction } from "react";
import { useSession } from "../session/session";
import { sameDesign } from "./same-design";
import { draftKey, parseDraft, type StoredDraft } from "./drafts";
import { advance, type Edit, type Step } from "./history";
import { readVersion, type Home } from "./saving";
import { useSaving } from "./useSaving";
import { drafts } from "./workshop";

/** What the editor opens with. */
export interface Opened {
  home: Home;
  draft: Pick<StoredDraft, "present" | "past">;
}

export type Editing = ReturnType<typeof useEditing>;

/** Follows edits made to the same draft in another tab, so that neither tab overwrites the other's. */
function useOtherTabs({ id, saved }: Home, dispatch: (step: Step) => void, setHome: Dispatch<SetStateAction<Home>>) {
  useEffect(() => {
    const amend = (changes: Partial<Home>) => setHome((home) => (home.id === id ? { ...home, ...changes } : home));
    function adopt({ key, newValue }: StorageEvent) {
      const draft = key === draftKey(id) && parseDraft(newValue);
      if (!draft) return;
      dispatch({ kind: "adopt", design: draft.present });
      amend({ base: draft.base, unconfirmed: draft.unconfirmed });
      if (!saved || draft.base === saved.revision) return;
      // Either tab may be the one that is behind. Should this fail, the next save finds out.
      readVersion(id).then(
        (latest) => amend({ saved: latest }),
        () => undefined,
      );
    }
    addEventListener("storage", adopt);
    return () => removeEventListener("storage", adopt);
  }, [id, saved, dispatch, setHome]);
}

/** A design with undo, kept in the browser whenever it differs from what is saved. */
export function useEditing(opened: Opened) {
  const owner = useSession().user?.id;
  const [history, dispatch] = useReducer(advance, { ...opened.draft, future: [] });
  const { present, past, future, adopted } = history;
  const edit = useCallback<Edit>((change, typingIn) => dispatch({ kind: "edit", change, typingIn }), []);
  const { home, setHome, save, resolutions } = useSaving(opened.home, present, edit);
  const { id, saved, base, unconfirmed } = home;
  const [kept, setKept] = useState(true);

  const differs = useMemo(() => !saved || !sameDesign(saved.design, present), [saved, present]);
  const unsaved = differs || unconfirmed !== undefined;
  if (saved && !unsaved && base !== saved.revision) setHome({ ...home, base: saved.revision });

  useOtherTabs(home, dispatch, setHome);
  useEffect(() => {
    if (!unsaved) drafts.discard(id);
    else if (!adopted) setKept(drafts.keep(id, { owner, base, unconfirmed, present, past }));
  }, [id, unsaved, adopted, owner, base, unconfirmed, present, past]);

  return {
    id,
    design: present,
    saved: saved && saved.design,
    unsaved,
    /** The server holds a version that these changes did not begin from. */
    inConflict: saved !== null && differs && !unconfirmed && base !== saved.revision,
    atRisk: unsaved && !kept,
    canUndo: past.length > 0,
    canRedo: future.length > 0,
    edit,
    dispatch,
    save,
    resolutions,
  };
}
