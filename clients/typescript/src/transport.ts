import { setTimeout as sleep } from "node:timers/promises";

import { type Client, Metadata } from "@grpc/grpc-js";

import { CallFailed, Code, failure } from "./errors.js";
import type { Replicas } from "./replicas.js";

export interface CallOptions {
  /** Sent as `authorization: Bearer KEY`. */
  apiKey?: string | undefined;
  /** Of refusals' messages: "en" or "zh", or a browser's Accept-Language. */
  language?: string | undefined;
  /** How long a call may take, retries included: 10,000 by default, `Infinity` for no deadline. */
  timeoutMs?: number | undefined;
  /** How often to go round the replicas again when all are UNAVAILABLE: 4 by default. */
  retries?: number | undefined;
  /** Cancels calls, which then reject with the signal's reason. */
  signal?: AbortSignal | undefined;
}

/** A server that is stopping cancels the calls that it has received but not begun. */
const RETRIED = [Code.UNAVAILABLE, Code.CANCELLED];
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 1000;

/** Sends serialised requests, with their metadata, deadline and retries. */
export class Transport {
  readonly #replicas: Replicas;
  readonly #metadata = new Metadata();
  readonly #timeoutMs: number;
  readonly #retries: number;
  readonly #signal: AbortSignal | undefined;

  constructor(
    replicas: Replicas,
    { apiKey, language, timeoutMs = 10_000, retries = 4, signal }: CallOptions,
  ) {
    // gRPC's own check would print the key.
    if (apiKey !== undefined && !/^[!-~]+$/.test(apiKey)) {
      throw new TypeError("the API key must be printable ASCII, not empty and without spaces");
    }
    if (language !== undefined && !/^[ -~]*$/.test(language)) {
      throw new TypeError('the language must be a tag such as "en" or "zh"');
    }
    if (!(timeoutMs > 0)) throw new RangeError("timeoutMs must be positive, or Infinity for no deadline");
    if (!Number.isInteger(retries) || retries < 0)
      throw new RangeError("retries must be a whole number, 0 or more");
    if (apiKey) this.#metadata.set("authorization", `Bearer ${apiKey}`);
    if (language) this.#metadata.set("accept-language", language);
    this.#replicas = replicas;
    this.#timeoutMs = timeoutMs;
    this.#retries = retries;
    this.#signal = signal;
  }

  async call(path: string, request: Uint8Array): Promise<Uint8Array> {
    const deadline = Date.now() + this.#timeoutMs;
    for (let round = 0; ; round++) {
      let unavailable: unknown;
      for (const replica of await this.#replicas.round(path, deadline, this.#signal)) {
        try {
          return await this.#send(replica, path, request, deadline);
        } catch (error) {
          this.#signal?.throwIfAborted();
          if (!(error instanceof CallFailed && RETRIED.includes(error.code))) throw error;
          unavailable = error;
        }
      }
      const pause = Math.min(FIRST_PAUSE_MS * 2 ** round, LONGEST_PAUSE_MS) * (0.8 + 0.4 * Math.random());
      if (round === this.#retries || Date.now() + pause >= deadline) throw unavailable;
      await sleep(pause, undefined, { signal: this.#signal }).catch(() => this.#signal?.throwIfAborted());
    }
  }

  #send(replica: Client, path: string, request: Uint8Array, deadline: number): Promise<Uint8Array> {
    this.#signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const cancel = () => {
        call.cancel();
      };
      const call = replica.makeUnaryRequest(
        path,
        (bytes) => Buffer.from(bytes),
        // A copy, so that a state is a plain Uint8Array and does not pin gRPC's buffers.
        (bytes) => new Uint8Array(bytes),
        request,
        this.#metadata.clone(),
        { deadline },
        (error, response = new Uint8Array()) => {
          this.#signal?.removeEventListener("abort", cancel);
          if (error) reject(failure(error));
          else resolve(response);
        },
      );
      this.#signal?.addEventListener("abort", cancel);
    });
  }
}
