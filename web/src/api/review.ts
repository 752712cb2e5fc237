// The review of an ended game. Every figure is a chance of winning, from 0 to 1.
import { call, isRefusal } from "./http";
import type { Schemas } from "./schema";

const ATTEMPTS = 4;
const RETRY_MS = 1500;

export type GameReview = Schemas["Review"];
export type TurningPoint = GameReview["turning_points"][number];
export type PlayerReview = GameReview["players"][number];
export type ReviewedChoice = GameReview["choices"][number];
export type ReviewedOption = ReviewedChoice["options"][number];

/** A server that is busy with other reviews is asked again a few times. */
export async function readReview(game: string): Promise<GameReview> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call("GET /games/{game}/review", { path: { game } });
    } catch (error) {
      if (attempt === ATTEMPTS || !isRefusal(error, "unavailable")) throw error;
      await new Promise((resolve) => setTimeout(resolve, attempt * RETRY_MS));
    }
  }
}
