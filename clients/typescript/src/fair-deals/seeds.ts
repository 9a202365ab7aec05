import { sha256 } from "@noble/hashes/sha2";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils";

export const SEED_BYTES = 32;

/** 32 secure random bytes: a hand's seed, or a player's contribution. */
export function newSeed(): Uint8Array {
  return randomBytes(SEED_BYTES);
}

/** What a backend publishes before it collects the players' entropy. Every view carries the same bytes. */
export function commitment(seed: Uint8Array): Uint8Array {
  return hash("caipan/v1/commitment", checked(seed));
}

/** The key from which all of a hand's chance comes. */
export function dealKey(seed: Uint8Array, entropy: readonly Uint8Array[], seats: number): Uint8Array {
  if (entropy.length > seats)
    throw new RangeError(`there are ${entropy.length} contributions for ${seats} seats`);
  const bySeat = Array.from({ length: seats }, (_, seat) => entropy[seat] ?? new Uint8Array());
  return hash("caipan/v1/deal", checked(seed), ...bySeat.flatMap((bytes) => [u32(bytes.length), bytes]));
}

export function hash(label: string, ...parts: Uint8Array[]): Uint8Array {
  return sha256(concatBytes(utf8ToBytes(`${label}\0`), ...parts));
}

export function u32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}

function checked(seed: Uint8Array): Uint8Array {
  if (seed.length !== SEED_BYTES) throw new RangeError(`a seed is ${SEED_BYTES} bytes, not ${seed.length}`);
  return seed;
}
