import { api } from "../api/http";
import { peopleApi } from "../api/people";
import type { Snapshot, Table, User } from "../api/types";
import { openRoom } from "../room/flows";

const NEW_ROOM = { seats: 4, turn_seconds: 30 };

export function hasPlaceFor(room: Table, person: User): boolean {
  const open = room.status === "waiting" && !room.public && !room.locked && !room.removed.includes(person.id);
  return open && room.seats.length < room.capacity && !room.seats.some((seat) => seat.user?.id === person.id);
}

/** Invites a friend to a room that the user is waiting in, or else to a new one. */
export async function inviteToAnyRoom(friend: User): Promise<Snapshot> {
  const games = await Promise.all((await api.me()).games.map(api.game));
  const room = games.find((game) => hasPlaceFor(game, friend)) ?? (await openRoom(NEW_ROOM));
  await peopleApi.invite(room.id, friend.id);
  return room;
}
