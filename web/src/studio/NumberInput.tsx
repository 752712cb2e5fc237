import { useId, useRef, useState, type ComponentProps } from "react";
import { studioText } from "../text/studio";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** Reports every valid number as it is typed. Left with anything else, it goes back to where it began. */
export function NumberInput({ value, min, max, onChange, onFocus, ...props }: Props) {
  const [typed, setTyped] = useState<{ text: string; meaning: number } | null>(null);
  const atFocus = useRef(value);
  // What was typed gives way when the value changes by other means, such as undo.
  const text = typed?.meaning === value ? typed.text : String(value);
  const isValid = (digits: string) => /^\d+$/.test(digits) && Number(digits) >= min && Number(digits) <= max;

  function type(digits: string) {
    setTyped({ text: digits, meaning: isValid(digits) ? Number(digits) : value });
    if (isValid(digits)) onChange(Number(digits));
  }

  return (
    <input
      {...props}
      inputMode="numeric"
      value={text}
      aria-invalid={!isValid(text) || props["aria-invalid"]}
      onChange={(event) => type(event.target.value.trim())}
      onFocus={(event) => {
        atFocus.current = value;
        event.target.select();
        onFocus?.(event);
      }}
      onBlur={() => {
        if (!isValid(text)) onChange(atFocus.current);
        setTyped(null);
      }}
    />
  );
}

export function NumberField({ label, ...props }: Props & { label: string }) {
  const id = useId();
  return (
    <div className="field number-field">
      <label htmlFor={id}>{label}</label>
      <NumberInput id={id} aria-describedby={`${id}-range`} {...props} />
      <small id={`${id}-range`}>{studioText.wholeNumber(props.min, props.max)}</small>
    </div>
  );
}
