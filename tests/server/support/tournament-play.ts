import { expect } from "vitest";
import type { Client, Player } from "./client";
import { keepRolling } from "./games";
import type { Tournament } from "./tournament-protocol";
import { eventually } from "./waiting";

export const readEvent = (reader: Client, id: string) => reader.get<Tournament>(`/tournaments/${id}`);

export async function openEvent(organiser: Player, settings: object, entrants: Player[]): Promise<Tournament> {
  const event = await organiser.post<Tournament>("/tournaments", settings);
  for (const entrant of entrants) await entrant.post(`/tournaments/${event.id}/join`);
  return event;
}

/** Waits until the entrant has a table other than that one, and gives its game; or null once the event is over. */
export function nextTable(entrant: Player, id: string, after?: string): Promise<string | null> {
  return eventually(async () => {
    const { status, you } = await readEvent(entrant, id);
    if (status === "finished") return null;
    expect([null, after], `the table of ${entrant.user.name}`).not.toContain(you!.game);
    return you!.game;
  });
}

/** Follows the game, and sends a seed if it has yet to start. */
export async function sitDown(entrant: Player, game: string) {
  const player = Object.assign(entrant, { seed: `seed-${entrant.id}`, tab: await entrant.watch(game) });
  if (player.tab.table.status === "waiting") await player.post(`/games/${game}/join`, { client_seed: player.seed });
  return player;
}

/** The entrants play every game that they are given, until the event has finished. */
export async function playEvent(id: string, entrants: Player[]): Promise<void> {
  const playAll = async (entrant: Player) => {
    for (let game = await nextTable(entrant, id); game; game = await nextTable(entrant, id, game)) {
      await keepRolling(await sitDown(entrant, game));
    }
  };
  await Promise.all(entrants.map(playAll));
}
