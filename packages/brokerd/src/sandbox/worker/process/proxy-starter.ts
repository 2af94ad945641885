import { generateCa, SandboxManager } from "@anthropic-ai/sandbox-runtime";
import type { Programs } from "../programs.ts";
import { type Ask, Checkpoint } from "./checkpoint.ts";
import { type Authority, baseConfig } from "./library-config.ts";
import { Streams } from "./streams.ts";

/** The library gives its relay 0.6 s to start, which a busy machine can miss. */
const START_ATTEMPTS = 4;
const SLOW_RELAY = /bridge sockets/;

/** Starts the library's proxy, and starts it afresh for each later sandbox of this worker. */
export class ProxyStarter {
  readonly #programs: Programs;
  readonly #ask: Ask;
  readonly #streams = new Streams();
  readonly #authority = makeAuthority();

  constructor(programs: Programs, ask: Ask) {
    this.#programs = programs;
    this.#ask = ask;
  }

  /** Nothing of an earlier sandbox's is left: its streams, its port, its socket, its password or a yes. */
  async start(): Promise<Checkpoint> {
    // The library would wait for a tunnel whose far end stays open.
    this.#streams.cutAll();
    await SandboxManager.reset();
    const checkpoint = new Checkpoint(this.#ask, this.#streams);
    const config = baseConfig(this.#programs, checkpoint.hooks, this.#authority);
    for (let attempt = 1; ; attempt++) {
      try {
        await SandboxManager.initialize(config, checkpoint.admit);
        checkpoint.addresses.publish();
        return checkpoint;
      } catch (error) {
        if (attempt === START_ATTEMPTS || !SLOW_RELAY.test((error as Error).message)) throw error;
      }
    }
  }
}

/** Its key is never written to disk. */
function makeAuthority(): Authority {
  const { certPem, keyPem } = generateCa();
  const extra = process.env.NODE_EXTRA_CA_CERTS;
  // The library would copy that file into the sandbox whole, with any key in it. Of a listed one it takes the certificates.
  delete process.env.NODE_EXTRA_CA_CERTS;
  return { caCertPem: certPem, caKeyPem: keyPem, extraCaCertPaths: extra ? [extra] : [] };
}
