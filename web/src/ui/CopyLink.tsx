import { useRef, useState } from "react";
import { roomText } from "../text/room";

async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain HTTP has no `navigator.clipboard`, but the old command still works there.
    return document.execCommand("copy");
  }
}

export function CopyField({ label, value, copyLabel }: { label: string; value: string; copyLabel: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [caption, setCaption] = useState(copyLabel);

  async function copyValue() {
    if (field.current) setCaption((await copy(field.current)) ? roomText.copied : roomText.copyByHand);
  }

  return (
    <div className="inline-form">
      <input ref={field} aria-label={label} value={value} readOnly />
      <button className="button" onClick={() => void copyValue()} aria-live="polite">
        {caption}
      </button>
    </div>
  );
}

export function CopyLink({ label, path }: { label: string; path: string }) {
  return <CopyField label={label} value={location.origin + path} copyLabel={roomText.copy} />;
}
