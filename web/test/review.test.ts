import { expect, test } from "vitest";
import type { GameReview, PlayerReview, ReviewedChoice } from "../src/api/review";
import { slipsOf, splitInPoints, tallyOf } from "../src/review/figures";
import { reviewText } from "../src/text/review";
import { turn } from "./fixtures";

const PLAYER: PlayerReview = {
  start: 0.504,
  dice: 0.558,
  choices: -0.086,
  others: 0.024,
  result: 1,
  gained: 0.2,
  decisions: 9,
  best_choices: 6,
};

function choice(number: number, cost: number): ReviewedChoice {
  const options = [
    { item: null, to: 3, chance: 0.5 - cost },
    { item: "nudge_up" as const, to: 14, chance: 0.5 },
  ];
  return { turn: number, seat: 0, item: null, best: cost > 0 ? "nudge_up" : null, cost, gain: 0, options };
}

test("a player's points add up after rounding, and are put into words", () => {
  const split = splitInPoints(PLAYER);
  expect(split).toEqual({ start: 50, dice: 57, choices: -9, others: 2, result: 100 });
  expect(reviewText.summary(split, false)).toBe(
    "The dice gave 57 points. Missing better moves cost 9. Choices made by others gave 2.",
  );
});

test("a game without choices is put down to the dice alone", () => {
  const split = splitInPoints({ ...PLAYER, choices: 0, others: 0, result: 0 });
  expect(reviewText.summary(split, false)).toBe("The dice took 50 points.");
});

test("only choices that cost something are listed, the costliest first, each with the better one", () => {
  const choices = [choice(0, 0.01), choice(1, 0), choice(2, 0.2)];
  const review: GameReview = { exact: false, chances: [], turning_points: [], players: [], choices };
  const slips = slipsOf(review);
  expect(slips.map((slip) => slip.turn)).toEqual([2, 0]);
  expect(reviewText.slip(slips[0]!)).toBe("Took the free move to 3. Better: Nudge (one more) to 14.");
});

test("a tally counts one seat's throws, and knows what crooked dice average", () => {
  const turns = [
    turn({ faces: [1] }),
    turn({ seat: 1, faces: [2] }),
    turn({ faces: [2], via: [{ kind: "snake", from: 18, to: 5 }] }),
  ];
  const tally = tallyOf(turns, 0, { count: 1, faces: 2, weights: [1, 3] });
  expect(tally).toEqual({ throws: 2, meanFace: 1.5, expectedFace: 1.75, ladders: 0, snakes: 1 });
});
