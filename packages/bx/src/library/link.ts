import { existsSync } from "node:fs";
import { type CallRef, canonicalTool, errnoOf, MEMORY_TOOLS } from "@boxmaker/bxcore";
import { AdminClient, AgentClient, type Home, locateHome, type Patience } from "@boxmaker/servicekit";
import { checkedSilence, unlessSilent, type Watch, WITHDRAWAL_TIMEOUT_MS } from "../calls/silence.ts";
import { startMemorydIfDown } from "../memory/start.ts";
import { ensureBroker } from "../services/broker.ts";
import type { ConnectOptions } from "./types.ts";

/** The first may have met a connection that had just closed, and the second a broker that was down. */
const MAX_SENDS = 3;

interface Asking extends Omit<Watch, "silenceMs"> {
  /** The call waits at a gate. A broker that was stopped meanwhile, and did not crash, is left down. */
  readonly waiting?: boolean;
}

/** The way to one broker, shared by a session and its children. */
export class Link {
  readonly agent: AgentClient;
  readonly admin: AdminClient;
  readonly #home: Home;
  readonly #starts: boolean;
  readonly #silenceMs: number;
  #inFlight = 0;
  #closed = false;

  constructor({ home, start = !process.env.BX_URL, timeoutMs }: ConnectOptions) {
    this.#home = locateHome(home || undefined);
    this.#starts = start;
    this.#silenceMs = checkedSilence(timeoutMs, "timeoutMs");
    this.agent = new AgentClient(this.#home.agentSocket);
    this.admin = new AdminClient(this.#home.adminSocket);
  }

  /** `send` must be safe to repeat. */
  async ask<Reply>(send: (patience: Patience) => Promise<Reply>, asking: Asking = {}): Promise<Reply> {
    this.#inFlight += 1;
    try {
      for (let sends = 1; ; sends++) {
        try {
          return await unlessSilent(this.agent, send, { ...asking, silenceMs: this.#silenceMs });
        } catch (error) {
          if (errnoOf(error) !== "service_unavailable" || sends === MAX_SENDS) throw error;
        }
        if (this.#starts && (!asking.waiting || existsSync(this.#home.agentSocket)))
          await ensureBroker(this.#home);
      }
    } finally {
      this.#inFlight -= 1;
      if (this.#closed) this.close();
    }
  }

  /** Never throws, and starts no broker. If it is not heard, the request stays open until it expires. */
  async withdraw(call: CallRef): Promise<void> {
    const own = new AgentClient(this.#home.agentSocket);
    await own.cancel(call, WITHDRAWAL_TIMEOUT_MS).catch(() => undefined);
    own.close();
  }

  async prepareFor(tool: string): Promise<void> {
    if (this.#starts && MEMORY_TOOLS.some((name) => name === canonicalTool(tool)))
      await startMemorydIfDown(this.#home);
  }

  /** Lets go of the connections once they are idle. A late report opens one again. */
  close(): void {
    this.#closed = true;
    if (this.#inFlight > 0) return;
    this.agent.close();
    this.admin.close();
  }
}
