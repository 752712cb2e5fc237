import type { GameRecord, Turn } from "../api/types";
import { commitmentOf, firstSeat, gameKey, throwDice } from "./dice";
import { isBoardSeen, summariseOpening, summariseThrow, summariseTurn, type Evidence } from "./evidence";
import { checkItems, type ItemProblem } from "./items";

const KNOWN_FORMAT = 1;
const SEED_PATTERN = /^[0-9a-f]{64}$/;

export type Problem =
  | { kind: "wrong_game" | "no_seed" | "commitment" | "own_seed" | "seeds" | "board" | "rules" | "first_seat" }
  | { kind: "throw" | "seen_turn" | "own_choice"; turn: number }
  | ItemProblem;

export type Verdict =
  | { kind: "verified"; throws: number; savedAtTurn: number; ownSeed: boolean }
  /** The record agrees with itself, but this device saved nothing to hold it against. */
  | { kind: "consistent"; throws: number }
  | { kind: "unknown_format" }
  | { kind: "failed"; problem: Problem };

/** Checks the dice and items of an ended game. Whether the moves follow the rules is left to `serpentine verify`. */
export function verify(gameId: string, record: GameRecord, evidence: Evidence | null): Verdict {
  if (record.format !== KNOWN_FORMAT) return { kind: "unknown_format" };
  if (record.id !== gameId) return { kind: "failed", problem: { kind: "wrong_game" } };

  const problem = (evidence && checkAgainstEvidence(record, evidence)) ?? checkAgainstSeed(record);
  if (problem) return { kind: "failed", problem };

  const throws = record.turns.length;
  if (!evidence) return { kind: "consistent", throws };
  return { kind: "verified", throws, savedAtTurn: evidence.savedAtTurn, ownSeed: hasOwnSeed(record, evidence) };
}

function hasOwnSeed(record: GameRecord, { seed }: Evidence): boolean {
  return seed !== undefined && record.client_seeds.includes(seed);
}

function checkAgainstEvidence(record: GameRecord, evidence: Evidence): Problem | null {
  if (record.commitment !== evidence.commitment) return { kind: "commitment" };
  const started = record.first_seat !== null;
  if (started && evidence.seedAccepted && !hasOwnSeed(record, evidence)) return { kind: "own_seed" };

  if (evidence.opening) {
    const opening = summariseOpening(record);
    if (opening.seeds !== evidence.opening.seeds) return { kind: "seeds" };
    if (opening.firstSeat !== evidence.opening.firstSeat) return { kind: "first_seat" };
    if (!isBoardSeen(record.board, evidence.opening)) return { kind: "board" };
    if (opening.rules !== evidence.opening.rules) return { kind: "rules" };
  }
  return checkSeenTurns(record, evidence);
}

function checkSeenTurns(record: GameRecord, evidence: Evidence): Problem | null {
  for (const [number, seen] of Object.entries(evidence.turns)) {
    const turn = record.turns[Number(number)];
    if (!turn || summariseTurn(turn) !== seen) return { kind: "seen_turn", turn: Number(number) };
  }
  for (const [number, seen] of Object.entries(evidence.throws ?? {})) {
    // A game that ends during a choice leaves that throw out of its record.
    if (Number(number) === record.turns.length) continue;
    const turn = record.turns[Number(number)];
    if (!turn || summariseThrow(turn) !== seen) return { kind: "seen_turn", turn: Number(number) };
  }
  for (const [number, item] of Object.entries(evidence.choices ?? {})) {
    if (record.turns[Number(number)]?.item !== item) return { kind: "own_choice", turn: Number(number) };
  }
  return null;
}

function checkAgainstSeed(record: GameRecord): Problem | null {
  const { server_seed: seed, client_seeds: clientSeeds, turns } = record;
  if (seed === null || !SEED_PATTERN.test(seed)) return { kind: "no_seed" };
  if (commitmentOf(seed) !== record.commitment) return { kind: "commitment" };
  if (record.first_seat === null && turns.length === 0) return null;
  if (clientSeeds.length === 0) return { kind: "seeds" };

  const key = gameKey(seed, record.id, clientSeeds);
  if (firstSeat(key, clientSeeds.length) !== record.first_seat) return { kind: "first_seat" };

  const { faces, weights } = record.rules.dice;
  const faceWeights = weights?.length ? weights : Array<number>(faces).fill(1);
  const wrongTurn = turns.findIndex((turn, number) => {
    const expected = throwDice(key, number, diceThrown(record, turn, turns[number - 1]), faceWeights);
    return turn.turn !== number || turn.faces.join() !== expected.join();
  });
  return wrongTurn < 0 ? checkItems(record, key) : { kind: "throw", turn: wrongTurn };
}

/** Nearer to an exact finish than there are dice, a player throws just one. */
function diceThrown({ board, rules }: GameRecord, turn: Turn, previous: Turn | undefined): number {
  const position = previous?.positions[turn.seat] ?? 0;
  return rules.finish === "exact" && board.size - position < rules.dice.count ? 1 : rules.dice.count;
}
