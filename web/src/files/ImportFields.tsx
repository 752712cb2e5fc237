import { useRef, type ReactNode } from "react";
import type { Board } from "../api/types";
import { BoardView } from "../board/BoardView";
import { filesText } from "../text/files";
import { Notes } from "../ui/Notes";
import { TYPING_PAUSE_MS, useLoaded } from "../ui/useLoaded";
import { importBoard, type Source } from "./source";

interface Props {
  source: Source;
  onChange: (source: Source) => void;
  /** What to offer once the board has been read. */
  children?: (board: Board) => ReactNode;
}

/** Takes a file or pasted text, and shows what the server makes of it. */
export function ImportFields({ source, onChange, children }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const { value, error } = useLoaded(async () => (source === "" ? null : importBoard(source)), [source], {
    afterMs: TYPING_PAUSE_MS,
  });

  // Browsers report no change when the same file is chosen again, as it is after mending it.
  function forgetFile() {
    if (chooser.current) chooser.current.value = "";
  }

  return (
    <>
      <label className="field">
        {filesText.paste}
        <textarea
          value={typeof source === "string" ? source : ""}
          onChange={(event) => {
            forgetFile();
            onChange(event.target.value);
          }}
          placeholder={filesText.example}
          rows={4}
          spellCheck={false}
        />
        <small>{filesText.layouts}</small>
      </label>
      <label className="field">
        {filesText.choose}
        <input
          ref={chooser}
          type="file"
          onClick={forgetFile}
          onChange={(event) => onChange(event.target.files?.[0] ?? "")}
        />
      </label>
      <div className="stack" aria-live="polite">
        {error && <p className="error">{error}</p>}
        {value && (
          <>
            <div className="board-sample">
              <BoardView board={value.board} />
              <small>{filesText.contents(value.board)}</small>
            </div>
            <Notes notes={value.notes} />
            {children?.(value.board)}
          </>
        )}
      </div>
    </>
  );
}
