// The verifiable dice of docs/fairness.md. The hashing is in script because plain HTTP withholds `crypto.subtle`.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils";
import { ITEMS } from "../api/items";
import type { Item } from "../api/types";

const WORD_VALUES = 2 ** 32;

export function commitmentOf(serverSeed: string): string {
  return bytesToHex(sha256(hexToBytes(serverSeed)));
}

export function gameKey(serverSeed: string, gameId: string, clientSeeds: string[]): Uint8Array {
  return hmac(sha256, hexToBytes(serverSeed), utf8ToBytes([gameId, ...clientSeeds].join("\n")));
}

function* stream(key: Uint8Array, purpose: string, index: number): Generator<number, never> {
  for (let block = 0; ; block++) {
    const bytes = hmac(sha256, key, utf8ToBytes(`${purpose}:${index}:${block}`));
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
    for (let offset = 0; offset < bytes.length; offset += 4) yield view.getUint32(offset);
  }
}

/** A number in 0..bound-1. Words in the incomplete last stretch are passed over, as they would favour low numbers. */
export function below(words: Iterator<number, never>, bound: number): number {
  const limit = WORD_VALUES - (WORD_VALUES % bound);
  for (;;) {
    const word = words.next().value;
    if (word < limit) return word % bound;
  }
}

export function firstSeat(key: Uint8Array, seats: number): number {
  return below(stream(key, "first", 0), seats);
}

export function throwDice(key: Uint8Array, turn: number, count: number, weights: number[]): number[] {
  const words = stream(key, "roll", turn);
  const totalWeight = weights.reduce((sum, weight) => sum + weight, 0);
  return Array.from({ length: count }, () => {
    let remaining = below(words, totalWeight);
    return 1 + weights.findIndex((weight) => (remaining -= weight) < 0);
  });
}

export function drawItem(key: Uint8Array, turn: number): Item {
  return ITEMS[below(stream(key, "item", turn), ITEMS.length)]!;
}
