import { api, isRefusal, type RoomSettings } from "../api/http";
import type { BotLevel, Snapshot } from "../api/types";
import { witness } from "../fairness/witness";
import { CLASSIC_RULES, standardBoard } from "./standard";

export const MAX_SEATS = 8;
const FRIENDS_TURN_SECONDS = 60;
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

type Game = Pick<RoomSettings, "board" | "saved_board" | "rules">;

export function standardGame(powerUps: boolean): Game {
  return { board: standardBoard(powerUps), rules: { ...CLASSIC_RULES, power_ups: powerUps } };
}

/** A classic game with a seat for whoever comes. Friends wait for each other, but not for ever. */
export const openRoomForFriends = () => openRoom({ seats: MAX_SEATS, turn_seconds: FRIENDS_TURN_SECONDS });

async function startWith<Other>(
  game: Game,
  others: Other[],
  seat: (roomId: string, other: Other) => Promise<unknown>,
): Promise<Snapshot> {
  const room = await openRoom({ ...game, seats: 1 + others.length, turn_seconds: 0 });
  try {
    for (const other of others) await seat(room.id, other);
  } catch (error) {
    // A refused name must not leave a half-made room among the player's games.
    await leave(room).catch(() => undefined);
    throw error;
  }
  await start(room);
  return room;
}

export const startAgainstBots = (game: Game = {}, bots = QUICK_GAME_BOTS) => startWith(game, bots, api.addBot);

export const startOnThisDevice = (game: Game, otherNames: string[]) => startWith(game, otherNames, api.addSeat);

const peopleAt = ({ seats }: Snapshot) => new Set(seats.flatMap((seat) => seat.user?.id ?? [])).size;

/**
 * Opens or joins the rematch, and starts it when there is nobody else to wait for. If the player is taking up an
 * offer, and that room has just started or closed, the result is null.
 */
export async function joinRematch(ended: Snapshot, offered: boolean): Promise<Snapshot | null> {
  const room = await api.rematch(ended.id, offered).catch((error) => {
    if (offered && (isRefusal(error, "not_found") || isRefusal(error, "already_started"))) return null;
    throw error;
  });
  if (room?.status !== "waiting") return room;
  await sitDown(room);
  if (peopleAt(ended) === 1) {
    await start(room).catch((error) => {
      if (!isRefusal(error, "already_started")) throw error;
    });
  }
  return room;
}
