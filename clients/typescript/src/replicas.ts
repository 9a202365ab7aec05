import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

import { type ChannelOptions, Client, connectivityState as State, credentials } from "@grpc/grpc-js";

/** `ca`, `cert` and `key` are the contents of PEM files. */
export interface TlsOptions {
  /** Who may sign the server's certificate. By default, the public roots. */
  ca?: string | Uint8Array | undefined;
  /** This client's certificate chain, for mutual TLS. */
  cert?: string | Uint8Array | undefined;
  /** The private key of `cert`. */
  key?: string | Uint8Array | undefined;
  /** The name that the server's certificate must have, if not the target's host. */
  serverName?: string | undefined;
}

const POLL_MS = 5;
const LOOPBACK = /^(dns:\/\/\/)?(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/;
const OPTIONS: ChannelOptions = {
  "grpc.service_config": JSON.stringify({ loadBalancingConfig: [{ round_robin: {} }], methodConfig: [] }),
  "grpc.service_config_disable_resolution": 1,
  // A connection reaches one worker of a server, so two clients must not share theirs.
  "grpc.use_local_subchannel_pool": 1,
  // By default gRPC waits up to two minutes before it tries a restarted server again.
  "grpc.initial_reconnect_backoff_ms": 100,
  "grpc.max_reconnect_backoff_ms": 2000,
};

/** One channel for each target, and which of them take a call. */
export class Replicas {
  readonly #clients: Client[];
  /** One count for each RPC: a shared one would send every Hint of a Hint-Play loop to the same replica. */
  readonly #counts = new Map<string, number>();
  #closed = false;

  constructor(targets: readonly string[], tls: boolean | TlsOptions) {
    checkTargets(targets);
    const { ca, cert, key, serverName } = typeof tls === "object" ? tls : ({} as TlsOptions);
    if ((cert === undefined) !== (key === undefined)) {
      throw new TypeError("mutual TLS needs both a certificate and its key");
    }
    const security = tls
      ? credentials.createSsl(pem("ca", ca), pem("key", key), pem("cert", cert))
      : credentials.createInsecure();
    this.#clients = targets.map(
      (target) =>
        new Client(target, security, {
          ...OPTIONS,
          ...(serverName && { "grpc.ssl_target_name_override": serverName }),
          // gRPC would send even these through $http_proxy.
          ...(LOOPBACK.test(target) && { "grpc.enable_http_proxy": 0 }),
        }),
    );
  }

  /**
   * The replicas to try, in order: the connected ones, so that a silent replica costs a call nothing.
   * If none connects, all of them, since their errors say why.
   */
  async round(rpc: string, deadline: number, signal: AbortSignal | undefined): Promise<Client[]> {
    for (;;) {
      if (this.#closed) throw new Error("the client is closed");
      if (this.#clients.length === 1) return this.#clients;
      const states = this.#clients.map((client) => client.getChannel().getConnectivityState(true));
      const ready = this.#clients.filter((_, index) => states[index] === State.READY);
      if (ready.length > 0) return this.#rotate(rpc, ready);
      const connecting = states.includes(State.IDLE) || states.includes(State.CONNECTING);
      if (!connecting || Date.now() >= deadline || signal?.aborted) return this.#clients;
      await sleep(POLL_MS);
    }
  }

  close(): void {
    this.#closed = true;
    for (const client of this.#clients) client.close();
  }

  #rotate(rpc: string, clients: Client[]): Client[] {
    const count = this.#counts.get(rpc) ?? randomInt(this.#clients.length);
    this.#counts.set(rpc, count + 1);
    const first = count % clients.length;
    return [...clients.slice(first), ...clients.slice(0, first)];
  }
}

function checkTargets(targets: readonly string[]): void {
  if (targets.length === 0 || targets.some((target) => !target.trim())) {
    throw new TypeError('the target is empty: give an address such as "127.0.0.1:50051"');
  }
  for (const target of targets) {
    if (/^(http|grpc)s?:\/\//i.test(target)) {
      throw new TypeError("the target is a URL: give it as HOST:PORT, and turn TLS on separately");
    }
    const port = Number(/:(\d+)$/.exec(target)?.[1]);
    if (port === 0 || port > 65535) throw new RangeError("the target's port must be from 1 to 65535");
  }
}

function pem(name: string, source: string | Uint8Array | undefined): Buffer | null {
  if (source === undefined) return null;
  const bytes = Buffer.from(source);
  if (!bytes.includes("-----BEGIN")) {
    throw new TypeError(`the TLS ${name} is not in PEM format: give the file's contents, not its path`);
  }
  return bytes;
}
