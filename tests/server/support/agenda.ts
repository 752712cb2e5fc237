import { expect } from "vitest";
import type { Player } from "./client";
import type { Agenda, QueueState } from "./lobby-protocol";
import { queueOf } from "./quick-play";
import { eventually } from "./waiting";

export const NOTHING_WAITS = { tables: [], invitations: [], queue_invitations: [], messages: [] };

export const agendaOf = (player: Player) => player.get<Agenda>("/me/agenda");

export type Known = Agenda & QueueState;

/** A client that reads the agenda and the queue when it connects, and after that only when it is told to. */
export async function followAgenda(player: Player) {
  const socket = await player.openLobby();
  const read = async (): Promise<Known> => ({ ...(await agendaOf(player)), ...(await queueOf(player)) });
  let known = await read();
  let heeded = 0;

  async function until(wanted: object): Promise<Known> {
    return eventually(async () => {
      const told = socket.messages.filter(({ type }) => type === "agenda").length;
      if (told > heeded) [known, heeded] = [await read(), told];
      expect(known).toMatchObject(wanted);
      return known;
    });
  }
  return { socket, until };
}
