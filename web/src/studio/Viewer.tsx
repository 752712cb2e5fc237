import { useMemo, useState } from "react";
import type { SavedBoard } from "../api/boards";
import { roomText } from "../text/room";
import { describeRules } from "../text/rules";
import { studioText } from "../text/studio";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { AnalysisCard } from "./AnalysisCard";
import { Canvas } from "./Canvas";
import { designOf } from "./design";
import { Exports, Sharing } from "./Exports";
import { MistakeList } from "./MistakeList";
import { PlayButton } from "./PlayButton";
import { PrintSheet } from "./PrintSheet";
import { copyOf } from "./saving";
import { UnderTheBoard } from "./UnderTheBoard";
import { useGrid } from "./useGrid";
import { useReview } from "./useReview";
import { openAsDraft } from "./workshop";

/** Somebody else's board: to look at, play, print or copy. */
export function Viewer({ saved: { id, owner, board, rules } }: { saved: SavedBoard }) {
  const design = useMemo(() => designOf(board, rules), [board, rules]);
  const grid = useGrid(design);
  const review = useReview(design);
  const action = useAction();
  const [heat, setHeat] = useState(false);
  const copy = () => openAsDraft(copyOf(design));

  return (
    <div className="studio">
      <header className="studio-bar">
        <div className="studio-title">
          <h1 className="name" dir="auto">
            {board.name || roomText.untitled}
          </h1>
          <p className="save-state">{studioText.by(owner.name)}</p>
        </div>
        <div className="studio-actions">
          <button className="button button-secondary" onClick={copy}>
            {studioText.makeCopy}
          </button>
          <PlayButton design={design} savedId={id} action={action} />
        </div>
        <ErrorLine error={action.error} />
      </header>
      <div className="studio-board">
        <Canvas
          design={design}
          grid={grid}
          mistakes={review.mistakes}
          visits={heat ? (review.analysis?.visits ?? null) : null}
        />
        <UnderTheBoard review={review} heat={heat} onHeat={setHeat} />
      </div>
      <MistakeList mistakes={review.mistakes} />
      <section className="card studio-panel">
        <h2>{roomText.howToPlay}</h2>
        <ul className="rules-list">
          {describeRules(board, rules).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
        <hr />
        <Sharing savedId={id} />
        <hr />
        <Exports design={design} />
      </section>
      <AnalysisCard review={review} />
      <PrintSheet design={design} />
    </div>
  );
}
