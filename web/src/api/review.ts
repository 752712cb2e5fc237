// The review of an ended game, as api/openapi.yaml describes it. Every figure is a chance of winning, from 0 to 1.
import { call, gamePath, isRefusal } from "./http";
import type { Spend } from "./types";

const ATTEMPTS = 4;
const RETRY_MS = 1500;

export interface TurningPoint {
  turn: number;
  seat: number;
  /** The change in the mover's chance. */
  swing: number;
  cause: "dice" | "choice";
}

/** `start`, `dice`, `choices` and `others` add up to `result`. */
export interface PlayerReview {
  start: number;
  dice: number;
  choices: number;
  others: number;
  result: number;
  /** What the choices won, compared with taking every throw as it fell. */
  gained: number;
  decisions: number;
  best_choices: number;
}

export interface ReviewedOption {
  item: Spend;
  to: number;
  chance: number;
}

export interface ReviewedChoice {
  turn: number;
  seat: number;
  item: Spend;
  best: Spend;
  cost: number;
  options: ReviewedOption[];
}

export interface GameReview {
  exact: boolean;
  /** By seat, before each turn and then at the end. */
  chances: number[][];
  turning_points: TurningPoint[];
  players: PlayerReview[];
  choices: ReviewedChoice[];
}

/** A server that is busy with other reviews is asked again a few times. */
export async function readReview(id: string): Promise<GameReview> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call<GameReview>("GET", `${gamePath(id)}/review`);
    } catch (error) {
      if (attempt === ATTEMPTS || !isRefusal(error, "unavailable")) throw error;
      await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_MS));
    }
  }
}
