import { useEffect, useState } from "react";
import { useSession } from "../session/session";
import { roomText } from "../text/room";
import { studioText } from "../text/studio";
import { Icon } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { useAction, type Action } from "../ui/useAction";
import { Conflict } from "./Conflict";
import { MAX_NAME_CHARACTERS, plainText, type Design } from "./design";
import { PlayButton } from "./PlayButton";
import type { Editing } from "./useEditing";

function useUndoKeys(dispatch: Editing["dispatch"]) {
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      // Text that is not yet part of the design keeps the browser's own undo.
      if ((event.target as Element).matches("textarea, form input:not(:placeholder-shown)")) return;
      event.preventDefault();
      dispatch({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [dispatch]);
}

/** A failure is shown only until the design changes, as the change may have put it right. */
function useActionOn(design: Design): Action {
  const { run, busy, error } = useAction();
  const [tried, setTried] = useState<Design | null>(null);
  return {
    busy,
    error: tried === design ? error : null,
    run(work) {
      run(work);
      setTried(design);
    },
  };
}

function SaveState({ editing: { saved, unsaved, inConflict, atRisk, edit } }: { editing: Editing }) {
  const whereKept = saved ? studioText.changesKept : studioText.draftKept;
  return (
    <p className="save-state">
      {!atRisk && <span role="status">{unsaved ? whereKept : studioText.saved}</span>}
      {saved && unsaved && !inConflict && (
        <button className="text-button" onClick={() => edit(() => saved)}>
          {studioText.revert}
        </button>
      )}
    </p>
  );
}

export function EditorBar({ editing }: { editing: Editing }) {
  const { design, inConflict, edit, dispatch } = editing;
  const { signIn } = useSession();
  const action = useActionOn(design);
  useUndoKeys(dispatch);

  const rename = (text: string) =>
    edit((current) => ({ ...current, name: plainText(text, MAX_NAME_CHARACTERS) }), "name");
  const save = () => inConflict || action.run(() => signIn().then(editing.save));
  const step = (kind: "undo" | "redo", possible: boolean) => (
    <button
      className="button"
      aria-label={studioText[kind]}
      title={studioText[kind]}
      aria-disabled={!possible}
      onClick={() => dispatch({ kind })}
    >
      <Icon name={kind} />
    </button>
  );

  return (
    <header className="studio-bar">
      <div className="studio-title">
        <h1 className="unseen">{studioText.editorTitle}</h1>
        <input
          aria-label={studioText.name}
          placeholder={roomText.untitled}
          dir="auto"
          value={design.name}
          onChange={(event) => rename(event.target.value)}
        />
        <SaveState editing={editing} />
      </div>
      <div className="studio-actions">
        {step("undo", editing.canUndo)}
        {step("redo", editing.canRedo)}
        <button className="button button-secondary" aria-disabled={action.busy || inConflict} onClick={save}>
          {studioText.save}
        </button>
        <PlayButton design={design} action={action} />
      </div>
      {inConflict && <Conflict resolutions={editing.resolutions} action={action} />}
      <ErrorLine error={editing.atRisk ? studioText.notKept : null} />
      <ErrorLine error={action.error} />
    </header>
  );
}
