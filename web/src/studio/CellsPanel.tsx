import type { KeyboardEvent, RefObject } from "react";
import type { CellEffect } from "../api/types";
import { studioText } from "../text/studio";
import { Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { MAX_LABEL_CHARACTERS, withEffect, withEmptyCell, withLabel } from "./design";
import { markedCells } from "./mistakes";
import { NumberField } from "./NumberInput";
import type { PanelProps } from "./panel";
import { useFirstRows } from "./useFirstRows";

type Choice = CellEffect | "none";
const EFFECTS: Choice[] = ["none", "bonus_roll", "skip_turn", "power_up"];

interface Props extends PanelProps {
  cell: number;
  onSelect: (cell: number) => void;
  labelField: RefObject<HTMLInputElement | null>;
  onWritten: () => void;
}

function MarkedCells({ design, edit, onSelect, labelField }: Props) {
  const { rows, more } = useFirstRows(markedCells(design));

  function open(cell: number) {
    onSelect(cell);
    labelField.current?.focus();
  }

  return (
    <div className="scrolling-rows">
      <ul className="entries">
        {rows.map((cell, index) => (
          <li key={index}>
            <button className="entry" disabled={cell > design.size} onClick={() => open(cell)}>
              <strong>{cell}</strong>
              <bdi className="name">{design.labels[cell]}</bdi>
              {design.cells[cell] && <small>{studioText.effects[design.cells[cell]]}</small>}
            </button>
            <button
              className="icon-button"
              aria-label={studioText.clearCell(cell)}
              onClick={() => edit((current) => withEmptyCell(current, cell))}
            >
              <Icon name="cross" />
            </button>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

export function CellsPanel(props: Props) {
  const { design, edit, cell, onSelect, labelField, onWritten } = props;
  const effect = design.cells[cell] ?? "none";

  function finishOnEnter({ key, nativeEvent }: KeyboardEvent) {
    // While a character is being composed, Enter only picks it.
    if (key === "Enter" && !nativeEvent.isComposing) onWritten();
  }

  return (
    <>
      <div className="field-grid cell-fields">
        <NumberField label={studioText.cell} value={cell} min={1} max={design.size} onChange={onSelect} />
        <Select<Choice>
          label={studioText.effect}
          value={effect}
          choices={[...new Set<Choice>([...EFFECTS, effect])]}
          describe={(choice) => studioText.effects[choice]}
          onChange={(choice) => edit((current) => withEffect(current, cell, choice === "none" ? null : choice))}
        />
      </div>
      <label className="field">
        {studioText.label}
        <input
          ref={labelField}
          dir="auto"
          enterKeyHint="done"
          onKeyDown={finishOnEnter}
          value={design.labels[cell] ?? ""}
          onChange={({ target: { value } }) => edit((current) => withLabel(current, cell, value), `label ${cell}`)}
        />
        <small>{studioText.labelHint(MAX_LABEL_CHARACTERS)}</small>
      </label>
      <MarkedCells {...props} />
    </>
  );
}
