import { bytesToHex } from "@noble/hashes/utils";

/** 128 random bits in hex. `getRandomValues` is the one part of `crypto` that plain HTTP leaves available. */
export function randomToken(): string {
  return bytesToHex(crypto.getRandomValues(new Uint8Array(16)));
}
