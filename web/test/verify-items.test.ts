import { beforeEach, expect, test } from "vitest";
import { ITEMS } from "../src/api/items";
import type { GameRecord, Item, Turn } from "../src/api/types";
import { commitmentOf, drawItem, firstSeat, gameKey, throwDice } from "../src/fairness/dice";
import { EvidenceStore } from "../src/fairness/store";
import { verify } from "../src/fairness/verify";
import { Witness } from "../src/fairness/witness";
import { fakeStorage, SERVER_SEED } from "./fairness-fixtures";
import { BOARD, moved, RULES, seat, snapshot, thrown, turn } from "./fixtures";

const SEEDS = ["ann", "ben"];
const KEY = gameKey(SERVER_SEED, "game", SEEDS);
const POWER_CELL = 20;

const faceOn = (number: number) => throwDice(KEY, number, 1, [1, 1, 1, 1, 1, 1])[0]!;
const otherThan = (item: Item | null | undefined) => ITEMS.find((other) => other !== item)!;

/** Ann doubles onto a power-up cell, Ben stops there with a full hand, and Ann flips. */
function powerRecord(): GameRecord {
  const gained = drawItem(KEY, 0);
  const plays: Partial<Turn>[] = [
    { item: "double", steps: 2 * faceOn(0), to: POWER_CELL, gained, hand: ["nudge", "flip", gained] },
    { item: null, steps: faceOn(1), to: POWER_CELL, gained: null, hand: [...ITEMS] },
    { item: "flip", steps: 7 - faceOn(2), to: 25, gained: null, hand: [gained, "nudge"] },
  ];
  return {
    format: 1,
    departures: [],
    ranks: null,
    end_reason: null,
    id: "game",
    board: { ...BOARD, format: 1, cells: { [POWER_CELL]: "power_up" } },
    rules: { ...RULES, power_ups: true },
    commitment: commitmentOf(SERVER_SEED),
    server_seed: SERVER_SEED,
    client_seeds: SEEDS,
    first_seat: firstSeat(KEY, 2),
    turns: plays.map((play, number) => turn({ turn: number, seat: number % 2, faces: [faceOn(number)], ...play })),
  };
}

let witness: Witness;
let record: GameRecord;

const table = () => snapshot({ ...record, seats: SEEDS.map((client_seed) => seat("Ann", { client_seed })) });
const verdict = () => verify("game", record, witness.evidence("game"));
const failure = (kind: string, turn: number) => ({ kind: "failed", problem: { kind, turn } });

beforeEach(() => {
  const storage = fakeStorage();
  witness = new Witness(new EvidenceStore(() => storage));
  record = powerRecord();
  witness.sawSnapshot(table());
});

test("items are drawn as an independent computation in Python draws them", () => {
  expect([0, 1, 2, 3, 4, 5].map((number) => drawItem(KEY, number))).toEqual([
    "nudge",
    "nudge",
    "double",
    "flip",
    "nudge",
    "nudge",
  ]);
});

test("an honest game with items is verified", () => {
  for (const played of record.turns) {
    witness.sawEvent("game", thrown(1, played));
    witness.madeChoice("game", played.turn, played.item ?? null);
    witness.sawEvent("game", moved(2, played));
  }
  expect(verdict().kind).toBe("verified");
});

test.each<[string, number, (turn: Turn) => Partial<Turn>, string]>([
  ["another item than the seed's", 0, ({ gained }) => ({ gained: otherThan(gained) }), "gained"],
  ["an item withheld", 0, () => ({ gained: null }), "gained"],
  ["an item for a full hand", 1, () => ({ gained: drawItem(KEY, 1) }), "gained"],
  ["an item from a plain cell", 2, () => ({ gained: drawItem(KEY, 2) }), "gained"],
  ["an item kept after spending it", 2, ({ hand }) => ({ hand: [...hand!, "flip"] }), "hand"],
  ["an item that vanishes", 1, () => ({ hand: ["nudge", "flip"] }), "hand"],
  ["steps that the item does not give", 0, ({ steps }) => ({ steps: steps! + 1 }), "spent"],
  ["extra steps for nothing", 1, ({ steps }) => ({ steps: steps! + 1 }), "spent"],
])("%s is caught", (_what, number, tamper, kind) => {
  Object.assign(record.turns[number]!, tamper(record.turns[number]!));
  expect(verdict()).toEqual(failure(kind, number));
});

test("an item spent twice is caught", () => {
  Object.assign(record.turns[0]!, { to: 4, gained: null, hand: ["nudge", "flip"] });
  Object.assign(record.turns[2]!, { item: "double", steps: 2 * faceOn(2) });
  expect(verdict()).toEqual(failure("spent", 2));
});

test("an item in a game without power-ups is caught", () => {
  record.rules.power_ups = false;
  expect(verify("game", record, null)).toEqual(failure("spent", 0));
});

test("a throw that changed during its choice is caught, whether an event or a snapshot showed it", () => {
  const other = (number: number) => thrown(1, { ...record.turns[number], faces: [(faceOn(number) % 6) + 1] });
  witness.sawSnapshot({ ...table(), thrown: other(2) });
  expect(verdict()).toEqual(failure("seen_turn", 2));
  witness.sawEvent("game", other(0));
  witness.sawEvent("game", thrown(1, record.turns[0]));
  expect(verdict()).toEqual(failure("seen_turn", 0));
});

test("a choice that differs from the one seen, or from the one made, is caught", () => {
  witness.madeChoice("game", 2, null);
  expect(verdict()).toEqual(failure("own_choice", 2));
  witness.sawEvent("game", moved(2, { ...record.turns[0], item: "flip" }));
  expect(verdict()).toEqual(failure("seen_turn", 0));
});

test("a game may end during a choice", () => {
  witness.sawEvent("game", thrown(1, { turn: record.turns.length }));
  expect(verdict().kind).toBe("verified");
});
