import { studioText } from "../text/studio";
import type { Action } from "../ui/useAction";
import type { Editing } from "./useEditing";

/** Every way out keeps both versions. */
export function Conflict({ resolutions, action }: { resolutions: Editing["resolutions"]; action: Action }) {
  const choice = (name: keyof typeof resolutions) => (
    <button className="button" aria-disabled={action.busy} onClick={() => action.run(async () => resolutions[name]())}>
      {studioText.resolutions[name]}
    </button>
  );
  return (
    <div className="notes conflict">
      <p role="alert">{studioText.conflict}</p>
      <div className="conflict-choices">
        {choice("saveAsCopy")}
        {choice("saveInPlaceOfOther")}
        {choice("openOther")}
      </div>
    </div>
  );
}
