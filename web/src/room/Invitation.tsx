import { useRef, useState } from "react";
import type { Snapshot } from "../api/types";
import { roomText } from "../text/room";
import { paths } from "../ui/router";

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

export function Invitation({ room }: { room: Snapshot }) {
  const field = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState(roomText.copy);

  async function copyLink() {
    if (field.current) setLabel((await copy(field.current)) ? roomText.copied : roomText.copyByHand);
  }

  return (
    <section className="card">
      <h2>{roomText.invite}</h2>
      <p className="room-code">
        <small>{roomText.code}</small>
        <strong>{room.code}</strong>
      </p>
      <div className="inline-form">
        <input ref={field} aria-label={roomText.link} value={location.origin + paths.game(room.id)} readOnly />
        <button className="button" onClick={() => void copyLink()} aria-live="polite">
          {label}
        </button>
      </div>
    </section>
  );
}
