import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { beforeEach, expect, test } from "vitest";
import type { GameRecord } from "../src/api/types";
import { commitmentOf } from "../src/fairness/dice";
import { EvidenceStore } from "../src/fairness/store";
import { verify } from "../src/fairness/verify";
import { Witness } from "../src/fairness/witness";
import { fakeStorage, honestRecord, SERVER_SEED } from "./fairness-fixtures";
import { moved, seat, snapshot, stamp } from "./fixtures";

let witness: Witness;
let record: GameRecord;

const check = () => verify("game", record, witness.evidence("game"));
const failure = (problem: object) => ({ kind: "failed", problem });

function newWitness(): Witness {
  const storage = fakeStorage();
  return new Witness(new EvidenceStore(() => storage));
}

function sitDown(): string {
  const seed = witness.seedFor(snapshot({ status: "waiting", commitment: commitmentOf(SERVER_SEED) }));
  witness.setSeedAccepted("game", true);
  return seed;
}

beforeEach(() => {
  witness = newWitness();
  record = honestRecord([sitDown(), "ben"]);
  const table = snapshot();
  const opening = { ...record, first_seat: record.first_seat!, seats: table.seats };
  witness.sawEvent("game", { ...opening, type: "started", ...stamp(1), table });
  for (const turn of record.turns.slice(0, 2)) witness.sawEvent("game", moved(2 + turn.turn, turn));
});

test("an honest game is verified", () => {
  expect(check()).toEqual({ kind: "verified", throws: 4, savedAtTurn: 0, ownSeed: true });
});

test("the order of keys in the record makes no difference", () => {
  record.board = Object.fromEntries(Object.entries(record.board).reverse()) as typeof record.board;
  expect(check().kind).toBe("verified");
});

const otherFace = (faces: number[]) => (faces[0] = (faces[0]! % 6) + 1);

test.each<[string, (record: GameRecord) => unknown, object]>([
  ["a throw that was not seen live", (r) => otherFace(r.turns[3]!.faces), { kind: "throw", turn: 3 }],
  ["a throw that was seen live", (r) => otherFace(r.turns[1]!.faces), { kind: "seen_turn", turn: 1 }],
  ["who threw", (r) => (r.turns[0]!.seat = 1), { kind: "seen_turn", turn: 0 }],
  ["the number of dice", (r) => r.turns[3]!.faces.pop(), { kind: "throw", turn: 3 }],
  ["a turn's number", (r) => (r.turns[2]!.turn = 9), { kind: "throw", turn: 2 }],
  ["the length of the game", (r) => r.turns.splice(1), { kind: "seen_turn", turn: 1 }],
  ["the seed", (r) => (r.server_seed = "00".repeat(32)), { kind: "commitment" }],
  ["the seed to nothing", (r) => (r.server_seed = null), { kind: "no_seed" }],
  ["the seed to nonsense", (r) => (r.server_seed = "xyz"), { kind: "no_seed" }],
  [
    "everything to suit another seed",
    (r) => (record = honestRecord(r.client_seeds, "00".repeat(32))),
    { kind: "commitment" },
  ],
  ["another player's seed", (r) => (record = honestRecord([r.client_seeds[0]!, "eve"])), { kind: "seeds" }],
  ["the first seat", (r) => (r.first_seat = 1 - r.first_seat!), { kind: "first_seat" }],
  ["the board", (r) => r.board.snakes.pop(), { kind: "board" }],
  ["the rules", (r) => (r.rules.bump = true), { kind: "rules" }],
  ["the game", (r) => (r.id = "other"), { kind: "wrong_game" }],
])("changing %s is caught", (_what, tamper, problem) => {
  tamper(record);
  expect(check()).toEqual(failure(problem));
});

test("a server that accepts this device's seed and then leaves it out is caught", () => {
  witness = newWitness();
  sitDown();
  record = honestRecord(["", "ben"]);
  expect(check()).toEqual(failure({ kind: "own_seed" }));
});

test("what the server says later does not replace what it said first", () => {
  record = honestRecord(record.client_seeds, "00".repeat(32));
  witness.sawSnapshot(snapshot({ commitment: record.commitment }));
  expect(check()).toEqual(failure({ kind: "commitment" }));
});

test("a spectator who arrives mid-game checks against the snapshot, and is told from when", () => {
  witness = newWitness();
  const seats = record.client_seeds.map((client_seed) => seat("Ann", { client_seed }));
  witness.sawSnapshot(snapshot({ ...record, seats, turn: 3 }));
  expect(check()).toEqual({ kind: "verified", throws: 4, savedAtTurn: 3, ownSeed: false });
  record.rules = { ...record.rules, bump: true };
  expect(check()).toEqual(failure({ kind: "rules" }));
});

test("with nothing saved before the end, a record is at best consistent, and can still fail", () => {
  witness = newWitness();
  witness.sawSnapshot(snapshot({ status: "finished", commitment: record.commitment }));
  expect(check()).toEqual({ kind: "consistent", throws: 4 });
  record.first_seat = 1 - record.first_seat!;
  expect(check()).toEqual(failure({ kind: "first_seat" }));
});

test("a room that never started has only its seed to check", () => {
  witness = newWitness();
  sitDown();
  record = { ...record, first_seat: null, client_seeds: [], turns: [] };
  expect(check()).toMatchObject({ kind: "verified", throws: 0 });
});

test("a newer format is not mistaken for cheating", () => {
  Object.assign(record, { format: 2 });
  expect(check()).toEqual({ kind: "unknown_format" });
});

test("a record verifies once its board's text is erased, also against evidence that version 0.1.0 stored", () => {
  const evidence = witness.evidence("game")!;
  const wholeBoard = bytesToHex(sha256(JSON.stringify(record.board, Object.keys(record.board).sort())));
  const old = { ...evidence, opening: { ...evidence.opening!, layout: undefined, board: wholeBoard } };
  expect(verify("game", record, old).kind).toBe("verified");
  expect(verify("game", { ...record, board: { ...record.board, size: 99 } }, old)).toEqual(failure({ kind: "board" }));

  record.board = { ...record.board, name: "", labels: undefined };
  expect([check().kind, verify("game", record, old).kind]).toEqual(["verified", "verified"]);
  record.board.snakes.pop();
  expect(check()).toEqual(failure({ kind: "board" }));
});
