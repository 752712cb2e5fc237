import { useEffect } from "react";
import { owns } from "../api/table";
import type { Snapshot } from "../api/types";
import logo from "../art/logo.svg";
import { TokenFace } from "../board/TokenFace";
import { useSecondsLeft } from "../game/useSecondsLeft";
import { sitDown } from "../room/flows";
import { useSession } from "../session/session";
import { queueText } from "../text/queue";
import { useFocus } from "../ui/useFocus";

/** The moment between a match and its first throw, in which each player's device sends its seed. */
export function MatchStarting({ room, skewMs }: { room: Snapshot; skewMs: number }) {
  const { user } = useSession();
  const heading = useFocus<HTMLHeadingElement>();
  const seconds = useSecondsLeft(room.starts_at ?? null, skewMs);

  // A seed from another of the user's devices is left alone, or that device's dice check would fail.
  const owesSeed = room.seats.some((seat) => owns(user, seat) && !seat.client_seed);
  useEffect(() => {
    // After a failure the next change to the room tries again, and the game starts without the seed if need be.
    if (owesSeed) sitDown(room).catch(() => undefined);
  }, [owesSeed, room]);

  return (
    <section className="card notice queue">
      <img src={logo} alt="" width="72" height="72" />
      <h1 ref={heading} tabIndex={-1}>
        {room.tournament ? queueText.tableStarting : queueText.starting}
      </h1>
      <ol className="seats">
        {room.seats.map((seat, index) => (
          <li key={index}>
            <TokenFace seat={index} name={seat.name} />
            <bdi className="name">{seat.name}</bdi>
          </li>
        ))}
      </ol>
      {seconds !== null && <p className="hint">{queueText.startsWithin(seconds)}</p>}
    </section>
  );
}
