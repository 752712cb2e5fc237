import { useId } from "react";

interface SelectProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  choices: readonly Value[];
  describe?: (choice: Value) => string;
  onChange: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>) {
  const { label, hint, value, choices, describe = String, onChange } = props;
  const id = useId();
  const hintId = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        aria-describedby={hint && hintId}
        value={value}
        onChange={(event) => onChange(choices[event.target.selectedIndex]!)}
      >
        {choices.map((choice) => (
          <option key={choice} value={choice}>
            {describe(choice)}
          </option>
        ))}
      </select>
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  );
}

/** As `Select`, with every choice on show. */
export function Segments<Value extends string | number>(props: Omit<SelectProps<Value>, "hint">) {
  const { label, value, choices, describe = String, onChange } = props;
  const group = useId();
  return (
    <fieldset className="segments">
      <legend>{label}</legend>
      {choices.map((choice) => (
        <label key={choice}>
          <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
          {describe(choice)}
        </label>
      ))}
    </fieldset>
  );
}

interface SwitchProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, hint, checked, onChange }: SwitchProps) {
  return (
    <label className="switch">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label}
        <small>{hint}</small>
      </span>
    </label>
  );
}

export const range = (first: number, last: number) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
