import { expect, test } from "vitest";
import { below, commitmentOf, firstSeat, gameKey, throwDice } from "../src/fairness/dice";
import { readCases } from "./fixtures";

interface DiceCase {
  server_seed: string;
  commitment: string;
  game: string;
  client_seeds: string[];
  count: number;
  weights: number[];
  first_seat: number;
  faces_by_turn: number[][];
}

test.each(readCases<DiceCase>("dice"))("the dice of game $game match the worked example", (example) => {
  const key = gameKey(example.server_seed, example.game, example.client_seeds);
  expect(commitmentOf(example.server_seed)).toBe(example.commitment);
  expect(firstSeat(key, example.client_seeds.length)).toBe(example.first_seat);
  const faces = example.faces_by_turn.map((_, turn) => throwDice(key, turn, example.count, example.weights));
  expect(faces).toEqual(example.faces_by_turn);
});

test("a word that would favour low faces is passed over", () => {
  const words = [2 ** 32 - 4, 2 ** 32 - 5].values() as Iterator<number, never>;
  expect(below(words, 6)).toBe(5);
});
