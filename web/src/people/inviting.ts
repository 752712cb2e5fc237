import { api, Refusal } from "../api/http";
import { peopleApi } from "../api/people";
import type { Snapshot, User } from "../api/types";
import { openRoom } from "../room/flows";
import { peopleText } from "../text/people";

const NEW_ROOM = { seats: 4, turn_seconds: 30 };

export function hasPlaceFor(room: Snapshot, person: User): boolean {
  const open = room.status === "waiting" && !room.public && !room.locked && !room.removed.includes(person.id);
  return open && room.seats.length < room.capacity && !room.seats.some((seat) => seat.user?.id === person.id);
}

/** An invitation is not kept, so one that reached nobody is a failure. */
export async function invite(room: Snapshot, friend: User): Promise<void> {
  const { online } = await peopleApi.invite(room.id, friend.id);
  if (!online) throw new Refusal("offline", peopleText.wentOffline(friend.name));
}

/** Invites a friend to a room that the user is waiting in, or else to a new one. */
export async function inviteToAnyRoom(friend: User): Promise<Snapshot> {
  const games = await Promise.all((await api.me()).games.map(api.game));
  const room = games.find((game) => hasPlaceFor(game, friend)) ?? (await openRoom(NEW_ROOM));
  await invite(room, friend);
  return room;
}
