import { expect, test } from "vitest";
import { sharedDeployment } from "../support/deployment";
import { always, BRISK, ENDLESS, play, rollInBulk, startGame, turnsSeenBy, verifiedRecord } from "../support/games";
import type { Setup } from "../support/games";
import type { GameRecord } from "../support/protocol";

const site = sharedDeployment(BRISK);

/** Plays to the end, or for that many turns before the host resigns. */
async function recordOf(setup: Setup, turns?: number): Promise<GameRecord> {
  const game = await play(await startGame(site, setup), turns);
  if (game.ann.tab.table.next_seat !== null) await game.ann.post(`${game.path}/resign`);
  const record = await verifiedRecord(game);
  for (const { tab } of game.players) expect(turnsSeenBy(tab)).toEqual(record.turns);
  return record;
}

/** Each turn as "A 4 moved": A threw first, and came to rest on 4. */
function story({ turns, first_seat, client_seeds }: GameRecord): string[] {
  const letter = (seat: number) => "ABC"[(seat - first_seat! + client_seeds.length) % client_seeds.length];
  return turns.map(({ seat, to, outcome }) => `${letter(seat)} ${to} ${outcome}`);
}

interface Case extends Setup {
  rule: string;
  story: string[];
}

// A game that can never finish is refused, so these dice have a second face that comes up once in a million.
const SIXES = { weights: [1, 0, 0, 0, 0, 1_000_000] };
const ONES = { weights: [1_000_000, 0, 0, 0, 0, 1] };

const CHAIN = { size: 10, ladders: [[2, 5]], snakes: [[5, 4]] };

const CASES: Case[] = [
  {
    rule: "a throw past an exact finish is wasted",
    rules: { dice: SIXES, extra_turn: "none" },
    board: { size: 10 },
    story: ["A 6 moved", "B 6 moved", "A 6 overshoot"],
  },
  {
    rule: "a third six cancels the streak",
    rules: { dice: SIXES },
    board: { size: 18 },
    story: ["A 6 moved", "A 12 moved", "A 0 cancelled", "B 6 moved"],
  },
  {
    rule: "a token can wait for a six",
    rules: { dice: ONES, six_to_start: true },
    board: { size: 10 },
    story: ["A 0 waiting", "B 0 waiting"],
  },
  {
    rule: "a bounce walks the excess back",
    rules: { dice: always(4), finish: "bounce" },
    board: { size: 11, ladders: [[10, 11]] },
    story: ["A 4 moved", "B 4 moved", "A 8 moved", "B 8 moved", "A 11 won"],
  },
  {
    rule: "passing the finish wins",
    rules: { dice: always(4), finish: "pass" },
    board: { size: 10 },
    story: ["A 4 moved", "B 4 moved", "A 8 moved", "B 8 moved", "A 10 won"],
  },
  {
    rule: "a six earns another turn, with no limit on the streak",
    rules: { dice: always(6), max_streak: 0 },
    board: { size: 24 },
    story: ["A 6 moved", "A 12 moved", "A 18 moved", "A 24 won"],
  },
  {
    rule: "doubles earn another turn",
    rules: { dice: { count: 2, ...always(2) }, extra_turn: "doubles", max_streak: 0 },
    board: { size: 12 },
    story: ["A 4 moved", "A 8 moved", "A 12 won"],
  },
  {
    rule: "a ladder to the last cell, on a six, wins with no extra turn",
    rules: { dice: always(6) },
    board: { size: 30, ladders: [[6, 30]] },
    story: ["A 30 won"],
  },
  {
    rule: "jumps chain",
    rules: { dice: always(2) },
    board: CHAIN,
    story: ["A 4 moved", "B 4 moved", "A 6 moved"],
  },
  {
    rule: "jumps need not chain",
    rules: { dice: always(2), chain_jumps: false, finish: "pass" },
    board: CHAIN,
    story: ["A 5 moved", "B 5 moved", "A 7 moved"],
  },
  {
    rule: "a portal works from its far end",
    rules: { dice: always(2) },
    board: { size: 10, portals: [[8, 2]] },
    story: ["A 8 moved", "B 8 moved", "A 10 won"],
  },
  {
    rule: "a bump sends a token back",
    rules: { dice: always(5), bump: true },
    board: { size: 10 },
    story: ["A 5 moved", "B 5 moved", "A 5 moved", "B 5 moved"],
  },
  {
    rule: "special cells give and take turns",
    rules: { dice: always(1) },
    board: { size: 10, cells: { 1: "bonus_roll", 2: "skip_turn" } },
    story: ["A 1 moved", "A 2 moved", "B 1 moved", "B 2 moved", "A 3 moved"],
  },
  {
    rule: "play can go on until everyone is ranked",
    names: ["Ann", "Ben", "Cy"],
    rules: { dice: always(5), rank_all: true },
    board: { size: 10 },
    story: ["A 5 moved", "B 5 moved", "C 5 moved", "A 10 won", "B 10 won"],
  },
];

test.each(CASES.map(({ rule, ...rest }) => [rule, rest] as const))("%s", async (_, { story: expected, ...setup }) => {
  expect(story(await recordOf(setup, expected.length))).toEqual(expected);
});

test.each([
  { board: "classic", rules: "classic" },
  { board: "milton-bradley", rules: "basic", names: ["Ann", "Ben", "Cy"] },
  { board: "little", rules: { dice: { count: 2, faces: 4 }, extra_turn: "doubles", finish: "bounce", bump: true } },
  { board: "little", rules: { finish: "pass", rank_all: true }, extraSeats: 1, bots: 1 },
])("a whole game with fair dice verifies: %j", async (setup) => {
  const record = await recordOf(setup);
  expect(record.turns.at(-1)).toMatchObject({ outcome: "won", next_seat: null });
  expect(record.ranks![record.turns.find(({ outcome }) => outcome === "won")!.seat]).toBe(1);
});

test("a game ends at 5,000 turns and ranks by position", { timeout: 240_000 }, async () => {
  const game = await startGame(site, { ...ENDLESS, names: ["Ann"], extraSeats: 2 });
  const { tab } = game.ann;
  while (tab.table.turn < 5000) await rollInBulk(tab, 250);

  const { seats, status, end_reason } = await tab.untilEnded();
  expect({ status, end_reason }).toEqual({ status: "finished", end_reason: "turn_limit" });
  const standings = seats.map(({ rank, position }) => `${rank} at ${position}`);
  expect(standings.sort()).toEqual(["1 at 1667", "1 at 1667", "3 at 1666"]);
  expect(await tab.tryRoll()).toMatchObject({ code: "not_playing" });
  expect((await verifiedRecord(game)).turns).toHaveLength(5000);
});
