import { bytesToHex, randomBytes } from "@noble/hashes/utils";

/** 128 random bits in hex, from `getRandomValues`: the one part of `crypto` that plain HTTP leaves available. */
export function randomToken(): string {
  return bytesToHex(randomBytes(16));
}

/** A seed for the board generator. Nothing depends on its being secret. */
export const randomSeed = () => Math.floor(Math.random() * 2 ** 31);
