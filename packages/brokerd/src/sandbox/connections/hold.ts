import {
  type CallReply,
  CONNECT,
  howToApprove,
  type JsonObject,
  MAX_WAIT_MS,
  type Origin,
} from "@boxmaker/bxcore";
import type { Core } from "../../broker.ts";
import { type Intent, intentOf } from "../../calls/intent.ts";
import type { LoadedPolicy } from "../../policy/load.ts";
import type { Notes } from "../notes.ts";

/** Most clients wait this long for a proxy. */
const DEFAULT_HOLD_MS = 100_000;

interface Connection {
  readonly args: JsonObject;
  /** For the person. */
  readonly name: string;
  readonly departure: () => AbortSignal;
}

/** Has one sandbox's connections decided, and holds those at a gate for as long as their client waits. */
export class Hold {
  readonly #broker: Core;
  readonly #session: string;
  readonly #origin: Origin;
  readonly #notes: Notes;
  #holding = new AbortController();

  constructor(broker: Core, session: string, origin: Origin, notes: Notes) {
    this.#broker = broker;
    this.#session = session;
    this.#origin = origin;
    this.#notes = notes;
  }

  async decide(connection: Connection, fresh?: LoadedPolicy): Promise<{ intent: Intent; reply: CallReply }> {
    const { calls, policies } = this.#broker;
    const { args, name, departure } = connection;
    const holding = this.#holding;
    const gone = (): AbortSignal => AbortSignal.any([holding.signal, departure()]);
    const intent = {
      ...intentOf({ session: this.#session, tool: CONNECT, arguments: args }, "caller"),
      origin: this.#origin,
    };
    let reply = await calls.submit(intent, 0, gone, fresh);
    if (reply.outcome === "pending") {
      if (this.#notes.listener)
        this.#notes.add(`${name} waits for you: ${howToApprove(reply)}`, reply.request);
      const { hold = DEFAULT_HOLD_MS } = (await policies.current()).settings.sandbox ?? {};
      const signal = gone();
      if (!signal.aborted) reply = await calls.submit(intent, Math.min(hold, MAX_WAIT_MS), () => signal);
    }
    // Another connection took the yes that both waited for, and that yes may have opened the host.
    return reply.reason === "approval_used" && !gone().aborted ? this.decide(connection) : { intent, reply };
  }

  /** Stops waiting at gates, so that a later approval is not spent on a client that has gone. */
  letGo(): void {
    this.#holding.abort();
    this.#holding = new AbortController();
  }
}
