import { useState } from "react";
import { api } from "../api/http";
import type { Snapshot } from "../api/types";
import { useRoom } from "../live/useRoom";
import { useLobby } from "../lobby/lobby";
import { seatsBlocked } from "../people/relations";
import { joinRematch } from "../room/flows";
import { navigate, paths } from "../ui/router";
import { useLoaded } from "../ui/useLoaded";

export interface RematchNews {
  /** The room that the socket last announced. */
  announced: string | null;
  /** False if the game ended before the last snapshot, so that an announcement may have been missed. */
  sawTheEnd: boolean;
  snapshots: number;
}

/** The rematch of an ended game, for as long as it can be joined. */
export function useRematch(ended: Snapshot, allowed: boolean, { announced, sawTheEnd, snapshots }: RematchNews) {
  const { people, agenda } = useLobby();
  const { value: found } = useLoaded(
    async () => (allowed && (announced || !sawTheEnd) ? api.findRematch(ended.id) : null),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Each snapshot follows a gap, in which a room may have opened.
    [allowed, announced, sawTheEnd, ended.id, snapshots],
  );
  // To watch a room in which the user has a seat would show them as present there.
  const own = agenda.tables.find(({ game }) => game === found?.id);
  const watched = useRoom(own ? undefined : found?.id);
  const room = watched === undefined ? found : watched;
  const [missed, setMissed] = useState<string>();

  const over = Boolean(found) && (missed === found?.id || (own ?? room)?.status !== "waiting");
  // The user may block someone after they have made the offer.
  const offer = room && !over && !seatsBlocked(people, room.seats) ? room.id : undefined;

  async function playAgain() {
    const joined = await joinRematch(ended, offer !== undefined);
    if (joined) navigate(paths.game(joined.id));
    else setMissed(offer);
  }
  return { offered: offer !== undefined, gone: over && !own, playAgain };
}
