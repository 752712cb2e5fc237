import type { Seat, Table, User } from "./types";

export const hasEnded = (table: Table) => table.status === "finished" || table.status === "aborted";

export const owns = (user: User | null, seat: Seat | undefined) => user !== null && seat?.user?.id === user.id;

export const isSeated = (user: User | null, table: Table) => table.seats.some((seat) => owns(user, seat));

export const isHost = (user: User | null, table: Table) => user !== null && table.host === user.id;

/** The seat to call "you": none when several players share the device. */
export function soleSeat(user: User | null, table: Table): number | null {
  const owned = table.seats.flatMap((seat, index) => (owns(user, seat) ? [index] : []));
  return owned.length === 1 ? owned[0]! : null;
}

export const wasRemoved = (user: User | null, table: Table) => user !== null && table.removed.includes(user.id);

export function canRemovePerson(user: User | null, table: Table, person: User): boolean {
  const hosting = isHost(user, table) && !table.public && !hasEnded(table);
  return hosting && isSeated(person, table) && !wasRemoved(person, table);
}

/** Each of `people` once, without `user` and without the nulls that stand for bots. */
export function otherPeople(user: User | null, people: (User | null)[]): User[] {
  const others = people.flatMap((person) => (person && person.id !== user?.id ? [person] : []));
  return [...new Map(others.map((person) => [person.id, person])).values()];
}
