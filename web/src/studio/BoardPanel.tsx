import type { Board } from "../api/types";
import { studioText } from "../text/studio";
import { Select } from "../ui/fields";
import { designOf, MAX_COLUMNS, MAX_SIZE, MIN_SIZE, withSize } from "./design";
import { NumberField } from "./NumberInput";
import type { PanelProps } from "./panel";
import { SurpriseForm } from "./SurpriseForm";

export function BoardPanel({ design, edit }: PanelProps) {
  // The layout comes too, since it is the one in which the generator kept the jumps apart.
  function takeSurprise(board: Board) {
    const { size, columns, numbering, jumps, cells } = designOf(board);
    edit((current) => ({ ...current, size, columns, numbering, jumps, cells }));
  }

  return (
    <>
      <div className="field-grid">
        <NumberField
          label={studioText.size}
          value={design.size}
          min={MIN_SIZE}
          max={MAX_SIZE}
          onChange={(size) => edit((current) => withSize(current, size), "size")}
        />
        <NumberField
          label={studioText.columns}
          value={design.columns}
          min={1}
          max={MAX_COLUMNS}
          onChange={(columns) => edit((current) => ({ ...current, columns }), "columns")}
        />
      </div>
      <Select<Board["numbering"]>
        label={studioText.numbering}
        value={design.numbering}
        choices={["zigzag", "rows"]}
        describe={(choice) => studioText.numberings[choice]}
        onChange={(numbering) => edit((current) => ({ ...current, numbering }))}
      />
      <hr />
      <SurpriseForm basis={design} onBoard={takeSurprise} />
      <small>{studioText.surpriseHint}</small>
    </>
  );
}
