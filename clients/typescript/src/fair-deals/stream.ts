import { sha256 } from "@noble/hashes/sha2";
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils";

import { u32 } from "./seeds.js";

const WORDS = 2 ** 32;

/** An endless run of uniform draws for one purpose. */
export class Stream {
  readonly #prefix: Uint8Array;
  #blocks = 0;
  #block: DataView = new DataView(new ArrayBuffer(0));
  #offset = 0;

  constructor(key: Uint8Array, purpose: string, redeals: number) {
    this.#prefix = concatBytes(key, utf8ToBytes(`${purpose}\0`), u32(redeals));
  }

  /** A number from 0 to `bound` - 1. */
  below(bound: number): number {
    const limit = WORDS - (WORDS % bound);
    for (;;) {
      const word = this.#word();
      if (word < limit) return word % bound;
    }
  }

  #word(): number {
    if (this.#offset === this.#block.byteLength) {
      const digest = sha256(concatBytes(this.#prefix, u32(this.#blocks++)));
      this.#block = new DataView(digest.buffer, digest.byteOffset, digest.byteLength);
      this.#offset = 0;
    }
    this.#offset += 4;
    return this.#block.getUint32(this.#offset - 4);
  }
}
