import { expect, test } from "vitest";
import type { Move } from "../src/live/moves";
import { rulesFrom } from "../src/room/draft";
import { CLASSIC_RULES } from "../src/room/standard";
import { analysisText } from "../src/text/analysis";
import { percent } from "../src/text/format";
import { describeChoosing, describeMove } from "../src/text/moves";
import { describeOption } from "../src/text/options";
import { describeRules } from "../src/text/rules";
import { BOARD, move, option, RULES } from "./fixtures";

const board = { ...BOARD, cells: { 9: "skip_turn" as const }, labels: { 8: "2 × 4" } };

test.each<[Partial<Move>, string]>([
  [{}, "Ann rolled 2 and moved to 2."],
  [{ faces: [1, 1], next_seat: 0 }, "Ann rolled 2 (1 + 1) and moved to 2. Throws again!"],
  [{ by: "clock" }, "The clock rolled 2 for Ann, who moved to 2."],
  [{ by: "stand_in" }, "A stand-in rolled 2 for Ann, who moved to 2."],
  [
    { faces: [3], landed: 3, via: [{ kind: "ladder", from: 3, to: 12 }], to: 12 },
    "Ann rolled 3 and moved to 3. Climbed a ladder to 12.",
  ],
  [{ from: 29, faces: [4], landed: 27, to: 27 }, "Ann rolled 4. Bounced back to 27."],
  [{ from: 29, faces: [4], landed: 30, to: 30, outcome: "won" }, "Ann rolled 4 and moved to 30. Reached the finish!"],
  [{ from: 29, landed: 29, to: 29, outcome: "overshoot" }, "Ann rolled 2. That is too many, so the token stays on 29."],
  [
    { faces: [6], to: 0, outcome: "cancelled" },
    "Ann rolled 6. One lucky throw too many sends the token back to the start.",
  ],
  [{ before: [0, 2] }, "Ann rolled 2 and moved to 2. Bumped Ben back to the start!"],
  [{ from: 7, landed: 9, to: 9 }, "Ann rolled 2 and moved to 9. Misses a round."],
  [{ from: 6, landed: 8, to: 8 }, "Ann rolled 2 and moved to 8. The cell says “2 × 4”."],
  [{ item: "double", steps: 4, landed: 4, to: 4 }, "Ann rolled 2. Doubled it to 4. Moved to 4."],
  [{ faces: [6], item: "flip", steps: 1, landed: 1, to: 1 }, "Ann rolled 6. Flipped it to 1. Moved to 1."],
  [
    { from: 9, faces: [1], item: "nudge_down", steps: 0, landed: 9, to: 9 },
    "Ann rolled 1. Nudged it down to 0. The token stays on 9.",
  ],
  [{ gained: "flip" }, "Ann rolled 2 and moved to 2. Picked up a Flip!"],
  [{ by: "clock", asked: true }, "Ann rolled 2 and made no choice. Moved to 2."],
])("a move is put into words: %j", (changes, sentence) => {
  expect(describeMove(move(changes), ["Ann", "Ben"], board).replace(/[\u2068\u2069]/g, "")).toBe(sentence);
});

test.each([
  [option(null, 2), "Free. Move 2 to 2."],
  [option(null, 5, { landed: 28, to: 28, outcome: "overshoot" }), "Free. That is too many, so stay on 28."],
  [option("nudge_down", 0), "Spend your Nudge for one less. Stay at the start."],
  [
    option("flip", 3, { via: [{ kind: "ladder", from: 3, to: 12 }], to: 12 }),
    "Spend your Flip. Move 3 to 3. Climb a ladder to 12.",
  ],
  [option("flip", 9), "Spend your Flip. Move 9 to 9. Miss a round."],
  [option("double", 4, { landed: 30, to: 30, outcome: "won" }), "Spend your Double. Move 4 to 30. Reach the finish."],
])("an option says what it costs and where it leads: %j", (offered, sentence) => {
  expect(describeOption(offered, board)).toBe(sentence);
});

test("a snake is explained only when it kept the mover from using an item", () => {
  const snake = { kind: "snake", from: 18, to: 5 } as const;
  const bitten = (changes: Partial<Move>) =>
    describeMove(move({ landed: 18, via: [snake], to: 5, handsBefore: [["flip"], []], ...changes }), ["Ann"], board);
  expect(bitten({})).toContain("Slid down a snake to 5. Items can’t help when the throw hits a snake.");
  expect(bitten({ handsBefore: [[], ["flip"]] })).not.toContain("Items");
  expect(bitten({ item: "flip" })).not.toContain("Items");
  expect(bitten({ via: [{ kind: "portal", from: 2, to: 18 }, snake] })).not.toContain("Items");
});

test("whoever can flip is told what that does", () => {
  const thrown = { turn: 0, seat: 0, faces: [2], options: [option(null, 2), option("flip", 5)] };
  expect(describeChoosing(thrown, ["Ann"], true)).toContain("rolled 2. Flip turns the dice over to 5.");
  expect(describeChoosing({ ...thrown, options: [option(null, 2)] }, ["Ann"], true)).not.toContain("Flip");
});

test("only a certainty reads as 0% or 100%", () => {
  expect([0, 0.001, 0.704, 0.999, 1].map(percent)).toEqual(["0%", "<1%", "70%", ">99%", "100%"]);
});

test("a name is isolated from the sentence around it", () => {
  expect(describeMove(move(), ["محمد"], board)).toContain("\u2068محمد\u2069 rolled");
});

test("players are told when the dice are crooked, and only then", () => {
  const withWeights = (weights: number[]) =>
    describeRules(board, { ...RULES, dice: { count: 1, faces: 2, weights } }, 0);
  expect(withWeights([1, 3]).join()).toContain("crooked");
  expect(withWeights([2, 2]).join()).not.toContain("crooked");
});

test("the form reads weights, and names what it cannot read", () => {
  expect(rulesFrom({ rules: CLASSIC_RULES, weights: "1, 2 30" }).dice.weights).toEqual([1, 2, 30]);
  expect(() => rulesFrom({ rules: CLASSIC_RULES, weights: "1 -2" })).toThrow("whole numbers");
});

test.each([
  [4, "4 turns · about 1 minute"],
  [74.3, "74 turns · about 7 minutes"],
  [2400, "2,400 turns · about 4 hours"],
  [91_527_835_814, "91.5B turns · about 17.4K years"],
])("a game of %d turns is summed up briefly", (turns, summary) => {
  expect(analysisText.summary(turns, 6 * turns)).toBe(summary);
});
