import type { ComponentProps } from "react";
import type { Jump } from "../api/types";
import { analysisText } from "../text/analysis";
import { studioText } from "../text/studio";
import { Icon } from "../ui/Icon";
import { JUMP_KINDS } from "./design";
import { NumberInput } from "./NumberInput";

/** A number off the board is taken, so that it can be explained as a mistake. */
const MAX_TYPED_CELL = 99_999;

interface KindProps extends Omit<ComponentProps<"select">, "onChange"> {
  onChange: (kind: Jump["kind"]) => void;
}

export function KindSelect({ onChange, ...props }: KindProps) {
  return (
    <select {...props} onChange={(event) => onChange(JUMP_KINDS[event.target.selectedIndex]!)}>
      {JUMP_KINDS.map((kind) => (
        <option key={kind} value={kind}>
          {studioText.kinds[kind]}
        </option>
      ))}
    </select>
  );
}

interface Props {
  jump: Jump;
  row: number;
  wrong: boolean;
  turnsAdded: number | null | undefined;
  onChange: (jump: Jump, typingIn?: string) => void;
  onRemove: () => void;
  onSelect: (cell: number | null) => void;
}

export function JumpRow({ jump, row, wrong, turnsAdded, onChange, onRemove, onSelect }: Props) {
  const end = (part: "from" | "to") => (
    <NumberInput
      aria-label={studioText.ofJump(studioText[part], row)}
      aria-invalid={wrong}
      value={jump[part]}
      min={0}
      max={MAX_TYPED_CELL}
      onFocus={() => onSelect(jump[part])}
      onChange={(cell) => {
        onChange({ ...jump, [part]: cell }, `${part} ${row}`);
        onSelect(cell);
      }}
    />
  );

  return (
    <tr onBlur={() => onSelect(null)}>
      <td>
        <KindSelect
          aria-label={studioText.ofJump(studioText.kind, row)}
          value={jump.kind}
          data-kind={jump.kind}
          onChange={(kind) => onChange({ ...jump, kind })}
        />
      </td>
      <td>{end("from")}</td>
      <td>{end("to")}</td>
      <td className="turns-added">{typeof turnsAdded === "number" ? analysisText.turnsAdded(turnsAdded) : "–"}</td>
      <td>
        <button className="icon-button" aria-label={studioText.removeJump(row)} onClick={onRemove}>
          <Icon name="cross" />
        </button>
      </td>
    </tr>
  );
}
