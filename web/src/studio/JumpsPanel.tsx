import { useRef, useState, type FormEvent, type RefObject } from "react";
import type { Jump } from "../api/types";
import { studioText } from "../text/studio";
import { classes } from "../ui/classes";
import { jumpKey, withJump } from "./design";
import { JumpRow, KindSelect } from "./JumpRow";
import type { PanelProps } from "./panel";
import { useFirstRows } from "./useFirstRows";
import type { Review } from "./useReview";

const NO_ENDS = { from: "", to: "" };

function NewJump({ onAdd, firstEnd }: { onAdd: (jump: Jump) => void; firstEnd: RefObject<HTMLInputElement | null> }) {
  const [kind, setKind] = useState<Jump["kind"]>("ladder");
  const [ends, setEnds] = useState(NO_ENDS);

  function add(event: FormEvent) {
    event.preventDefault();
    onAdd({ kind, from: Number(ends.from), to: Number(ends.to) });
    setEnds(NO_ENDS);
    firstEnd.current?.focus();
  }

  const end = (part: "from" | "to") => (
    <input
      ref={part === "from" ? firstEnd : null}
      aria-label={studioText.ofNewJump(studioText[part])}
      placeholder={studioText[part]}
      inputMode="numeric"
      maxLength={5}
      value={ends[part]}
      onChange={(event) => setEnds({ ...ends, [part]: event.target.value.replace(/\D/g, "") })}
      required
    />
  );

  return (
    <form className="new-jump" onSubmit={add}>
      <KindSelect aria-label={studioText.ofNewJump(studioText.kind)} value={kind} onChange={setKind} />
      {end("from")}
      {end("to")}
      <button className="button">{studioText.add}</button>
    </form>
  );
}

interface Props extends PanelProps {
  review: Review;
  onSelect: (cell: number | null) => void;
}

export function JumpsPanel({ design, edit, review, onSelect }: Props) {
  const firstEnd = useRef<HTMLInputElement>(null);
  const { rows, more } = useFirstRows(design.jumps);
  const wrong = new Set(review.mistakes.flatMap(({ jumps = [] }) => jumps));
  const turnsAdded = new Map(review.analysis?.jumps.map((jump) => [jumpKey(jump), jump.turns_added]));

  function remove(index: number) {
    edit((current) => withJump(current, index, null));
    // Any other row hands its button, and so the focus, to the row below.
    if (index === design.jumps.length - 1) firstEnd.current?.focus({ preventScroll: true });
  }

  return (
    <>
      <NewJump firstEnd={firstEnd} onAdd={(jump) => edit((current) => withJump(current, current.jumps.length, jump))} />
      {rows.length > 0 && (
        <div className="scrolling-rows">
          <table className={classes("jump-table", review.state !== "analysed" && "jump-table-stale")}>
            <thead>
              <tr>
                <th>{studioText.kind}</th>
                <th>{studioText.from}</th>
                <th>{studioText.to}</th>
                <th>{studioText.turnsAdded}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {rows.map((jump, index) => (
                <JumpRow
                  key={index}
                  jump={jump}
                  row={index + 1}
                  wrong={wrong.has(jump)}
                  turnsAdded={turnsAdded.get(jumpKey(jump))}
                  onChange={(changed, typingIn) => edit((current) => withJump(current, index, changed), typingIn)}
                  onRemove={() => remove(index)}
                  onSelect={onSelect}
                />
              ))}
            </tbody>
          </table>
          {more}
        </div>
      )}
      <small>{rows.length > 0 ? studioText.turnsAddedHint : studioText.noJumps}</small>
    </>
  );
}
