import { useState } from "react";
import type { Board } from "../api/types";
import { ImportFields } from "../files/ImportFields";
import type { Source } from "../files/source";
import { studioText } from "../text/studio";

export function Importer({ onBoard }: { onBoard: (board: Board) => void }) {
  const [source, setSource] = useState<Source>("");
  return (
    <ImportFields source={source} onChange={setSource}>
      {(board) => (
        <button className="button button-secondary" onClick={() => onBoard(board)}>
          {studioText.useImported}
        </button>
      )}
    </ImportFields>
  );
}
