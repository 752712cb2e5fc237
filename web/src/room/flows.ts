import { api, isRefusal, type RoomSettings } from "../api/http";
import type { BotLevel, Snapshot } from "../api/types";
import { witness } from "../fairness/witness";

const QUICK_GAME_BOTS: BotLevel[] = ["easy", "easy"];

/** Takes a seat if the caller has none, and gives all their seats this device's seed. */
export async function sitDown(room: Snapshot): Promise<void> {
  const seed = witness.seedFor(room);
  const joined = await api.join(room.id, seed);
  // A seed that arrives after the start does not count, and must not be missed later. In quick play the last seed
  // is what starts the game.
  const counts = joined.status === "waiting" || joined.seats.some((seat) => seat.client_seed === seed);
  if (counts) witness.setSeedAccepted(room.id, true);
}

export async function leave(room: Snapshot): Promise<void> {
  witness.setSeedAccepted(room.id, false);
  await api.leave(room.id);
}

export async function start(room: Snapshot): Promise<void> {
  if (!witness.evidence(room.id)?.seedAccepted) await sitDown(room);
  witness.sawSnapshot(await api.start(room.id));
}

export async function openRoom(settings: RoomSettings): Promise<Snapshot> {
  const room = await api.createRoom(settings);
  await sitDown(room);
  return room;
}

export async function startAgainstBots(
  game: Pick<RoomSettings, "board" | "rules"> = {},
  bots = QUICK_GAME_BOTS,
): Promise<Snapshot> {
  const room = await openRoom({ ...game, seats: 1 + bots.length, turn_seconds: 0 });
  for (const level of bots) await api.addBot(room.id, level);
  await start(room);
  return room;
}

/** Opens or joins the rematch, and starts it when there is nobody else to wait for. */
export async function joinRematch(ended: Snapshot): Promise<Snapshot> {
  const room = await api.rematch(ended.id);
  if (room.status !== "waiting") return room;
  await sitDown(room);
  const people = new Set(ended.seats.flatMap((seat) => seat.user?.id ?? []));
  if (people.size === 1) {
    await start(room).catch((error) => {
      if (!isRefusal(error, "already_started")) throw error;
    });
  }
  return room;
}
