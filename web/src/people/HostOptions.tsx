import { useState } from "react";
import type { Snapshot } from "../api/types";
import { roomText } from "../text/room";
import { PersonDialog } from "./PersonDialog";

/** For someone who has been removed, and so has lost the chat's way to report and block. */
export function HostOptions({ game }: { game: Snapshot }) {
  const [open, setOpen] = useState(false);
  const host = game.seats.find((seat) => seat.user?.id === game.host)?.user;
  if (!host) return null;
  return (
    <>
      <button className="text-button" onClick={() => setOpen(true)}>
        {roomText.reportHost}
      </button>
      {open && <PersonDialog person={host} game={game} onClose={() => setOpen(false)} />}
    </>
  );
}
