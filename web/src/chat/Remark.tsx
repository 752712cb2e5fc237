import { useEffect, useState } from "react";
import type { ChatMessage } from "../api/chat";
import type { Seat } from "../api/types";
import { chatText } from "../text/chat";

const SHOWN_MS = 4000;

/** Shows a player's latest message under their name for a moment, since the chat itself may be out of sight. */
export function Remark({ seat, heard }: { seat: Seat; heard: ChatMessage[] }) {
  const latest = heard.filter(({ user }) => user.id === seat.user?.id).at(-1);
  const [faded, setFaded] = useState(latest);

  useEffect(() => {
    if (latest === faded) return;
    const timer = setTimeout(() => setFaded(latest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [latest, faded]);

  if (!latest || latest === faded) return null;
  // A screen reader hears it from the chat.
  return (
    <span className="remark" aria-hidden="true" dir="auto">
      <span className="name">{chatText.shown(latest.text)}</span>
    </span>
  );
}
