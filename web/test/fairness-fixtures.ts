import type { GameRecord, Turn } from "../src/api/types";
import { commitmentOf, firstSeat, gameKey, throwDice } from "../src/fairness/dice";
import type { KeyValues } from "../src/fairness/store";
import { BOARD, RULES, turn } from "./fixtures";

export const SERVER_SEED = "5e".repeat(32);

export function fakeStorage(items = new Map<string, string>()): KeyValues {
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
  };
}

/** Four honest throws of two dice. Seat 0 gets within one step of the finish, and so throws one die on turn 2. */
export function honestRecord(clientSeeds: string[], serverSeed = SERVER_SEED): GameRecord {
  const key = gameKey(serverSeed, "game", clientSeeds);
  const turns = [2, 2, 1, 2].map((count, number): Turn => {
    const faces = throwDice(key, number, count, [1, 1, 1, 1, 1, 1]);
    return turn({ turn: number, seat: number % 2, faces, positions: [BOARD.size - 1, 7] });
  });
  return {
    format: 1,
    id: "game",
    board: { ...structuredClone(BOARD), format: 1 },
    rules: { ...RULES, dice: { count: 2, faces: 6 } },
    commitment: commitmentOf(serverSeed),
    server_seed: serverSeed,
    client_seeds: clientSeeds,
    first_seat: firstSeat(key, clientSeeds.length),
    turns,
    departures: [],
    ranks: null,
    end_reason: null,
  };
}
