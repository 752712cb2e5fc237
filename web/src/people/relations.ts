import type { Friend, People, Relation } from "../api/people";
import type { Seat, User } from "../api/types";

const has = (users: User[], id: string) => users.some((user) => user.id === id);

export function relationTo(people: People, id: string): Relation {
  if (has(people.blocked, id)) return "blocked";
  if (people.friends.some(({ user }) => user.id === id)) return "friend";
  if (has(people.asking, id)) return "asking";
  return has(people.asked, id) ? "asked" : null;
}

export const isMuted = (people: People, id: string) => has(people.muted, id);

export const isSilenced = (people: People, id: string) => isMuted(people, id) || has(people.blocked, id);

export const seatsBlocked = (people: People, seats: Seat[]) =>
  seats.some(({ user }) => user && has(people.blocked, user.id));

export const isAround = (friend: Friend) => friend.status !== "offline";

const STATUS_ORDER: Friend["status"][] = ["online", "playing", "offline"];

/** Those who could play now come first. */
export function byAvailability(friends: Friend[]): Friend[] {
  const order = ({ status }: Friend) => STATUS_ORDER.indexOf(status);
  return [...friends].sort((a, b) => order(a) - order(b) || a.user.name.localeCompare(b.user.name));
}
