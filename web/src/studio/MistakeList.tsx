import { studioText } from "../text/studio";
import type { Mistake } from "./mistakes";

const MAX_LISTED = 8;

export function MistakeList({ mistakes }: { mistakes: Mistake[] }) {
  if (mistakes.length === 0) return null;
  const unlisted = mistakes.length - MAX_LISTED;
  return (
    <div className="error mistakes" role="alert">
      <strong>{studioText.mistakes(mistakes.length)}</strong>
      <ul>
        {mistakes.slice(0, MAX_LISTED).map(({ message }, index) => (
          <li key={index}>{message}</li>
        ))}
      </ul>
      {unlisted > 0 && <p>{studioText.moreMistakes(unlisted)}</p>}
    </div>
  );
}
