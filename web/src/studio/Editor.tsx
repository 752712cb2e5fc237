import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { Board } from "../api/types";
import type { RulesDraft } from "../room/draft";
import { RulesForm } from "../room/RulesForm";
import { studioText } from "../text/studio";
import { AnalysisCard } from "./AnalysisCard";
import { BoardPanel } from "./BoardPanel";
import { CellsPanel } from "./CellsPanel";
import { designOf } from "./design";
import { DrawingBoard } from "./DrawingBoard";
import { EditorBar } from "./EditorBar";
import { Exports, Sharing } from "./Exports";
import type { Tool } from "./gestures";
import { Importer } from "./Importer";
import { JumpsPanel } from "./JumpsPanel";
import { MistakeList } from "./MistakeList";
import { PrintSheet } from "./PrintSheet";
import { Toolbar } from "./Toolbar";
import { UnderTheBoard } from "./UnderTheBoard";
import { useEditing, type Editing, type Opened } from "./useEditing";
import { useReview } from "./useReview";

const PANELS = ["jumps", "cells", "board", "rules", "files"] as const;
type Panel = (typeof PANELS)[number];

function PanelTabs({ panel, onChange }: { panel: Panel; onChange: (panel: Panel) => void }) {
  return (
    <div className="tabs" role="group" aria-label={studioText.panelsLabel}>
      {PANELS.map((each) => (
        <button key={each} aria-pressed={each === panel} onClick={() => onChange(each)}>
          {studioText.panels[each]}
        </button>
      ))}
    </div>
  );
}

function FilesPanel({ editing: { id, saved, design, edit } }: { editing: Editing }) {
  const take = (board: Board) =>
    edit(({ name, rules, weights }) => ({ ...designOf(board), name: board.name || name, rules, weights }));
  return (
    <>
      <Sharing savedId={saved && id} />
      <hr />
      <Exports design={design} />
      <hr />
      <h2>{studioText.fromFile}</h2>
      <small>{studioText.importHint}</small>
      <Importer onBoard={take} />
    </>
  );
}

export function Editor({ opened }: { opened: Opened }) {
  const editing = useEditing(opened);
  const { design, edit } = editing;
  const review = useReview(design);
  const [tool, setTool] = useState<Tool>(design.jumps.length === 0 ? "ladder" : "move");
  const [panel, setPanel] = useState<Panel>("jumps");
  const [heat, setHeat] = useState(false);
  const [chosenCell, setChosenCell] = useState(1);
  const [jumpEnd, setJumpEnd] = useState<number | null>(null);
  const labelField = useRef<HTMLInputElement>(null);
  const boardArea = useRef<HTMLDivElement>(null);
  const cell = Math.min(chosenCell, design.size);

  // A phone shows its keyboard only if the field takes the focus during the tap.
  function write(on: number) {
    flushSync(() => {
      setPanel("cells");
      setChosenCell(on);
    });
    labelField.current?.focus();
  }

  // On a phone the field is far below the board.
  function returnToBoard() {
    labelField.current?.blur();
    boardArea.current?.scrollIntoView({ block: "nearest" });
  }

  const changeRules = (changes: Partial<RulesDraft>) =>
    edit((current) => ({ ...current, ...changes }), "weights" in changes ? "weights" : undefined);

  return (
    <div className="studio" onBlur={() => editing.dispatch({ kind: "stop_typing" })}>
      <EditorBar editing={editing} />
      <div className="studio-board" ref={boardArea}>
        <Toolbar tool={tool} onChange={setTool} />
        <DrawingBoard
          design={design}
          edit={edit}
          tool={tool}
          mistakes={review.mistakes}
          visits={heat ? (review.analysis?.visits ?? null) : null}
          selected={panel === "cells" ? cell : jumpEnd}
          onWrite={write}
        />
        <UnderTheBoard review={review} heat={heat} onHeat={setHeat} />
      </div>
      <MistakeList mistakes={review.mistakes} />
      <section className="card studio-panel">
        <PanelTabs panel={panel} onChange={setPanel} />
        {panel === "jumps" && <JumpsPanel design={design} edit={edit} review={review} onSelect={setJumpEnd} />}
        {panel === "cells" && (
          <CellsPanel
            design={design}
            edit={edit}
            cell={cell}
            onSelect={setChosenCell}
            labelField={labelField}
            onWritten={returnToBoard}
          />
        )}
        {panel === "board" && <BoardPanel design={design} edit={edit} />}
        {panel === "rules" && <RulesForm draft={design} change={changeRules} />}
        {panel === "files" && <FilesPanel editing={editing} />}
      </section>
      <AnalysisCard review={review} />
      <PrintSheet design={design} />
    </div>
  );
}
