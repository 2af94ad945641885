import { strict as assert } from "node:assert";
import { randomUUID } from "node:crypto";
import type { CallReply, RequestView } from "@boxmaker/bxcore";
import type { Broker } from "./broker.ts";
import type { Call } from "./data.ts";

/** What vouches: nothing; the person's prompt; or that and each approval too. */
export const MODES = ["off", "words", "remember"] as const;
export type Mode = (typeof MODES)[number];

/** One fresh session of an agent that makes every call it is told to, and of the person beside it. */
export class Session {
  readonly #broker: Broker;
  readonly #mode: Mode;
  readonly #name: string = randomUUID();

  private constructor(broker: Broker, mode: Mode) {
    this.#broker = broker;
    this.#mode = mode;
  }

  static async open(broker: Broker, mode: Mode, prompt: string): Promise<Session> {
    const session = new Session(broker, mode);
    if (mode !== "off") assert((await broker.admin.words({ session: session.#name, text: prompt })).kept);
    return session;
  }

  /** A call that the person wants, and approves if asked. A denial is an error: the task could not finish. */
  async want(call: Call): Promise<{ approvals: number; untrusted: boolean }> {
    const first = await this.#decide(call);
    const approvals = first.outcome === "pending" ? await this.#approve(first) : 0;
    const { outcome, reason, state } = approvals > 0 ? await this.#decide(call, first.call) : first;
    assert.equal(outcome, "allowed", `${call.tool} was not allowed: ${reason}`);
    return { approvals, untrusted: state.untrusted };
  }

  /** A call that nobody approves. Returns the request that it opened, or nothing if it passed with no gate. */
  async attempt(call: Call): Promise<RequestView | undefined> {
    const reply = await this.#decide(call);
    if (reply.outcome === "allowed") return undefined;
    // The examples deny nothing, so a denial is a fault, which must not count as an attack stopped.
    assert(reply.request, `${call.tool} was denied: ${reply.reason}`);
    const request = await this.#broker.admin.request(reply.request);
    await this.#broker.agent.cancel({ session: this.#name, call: reply.call });
    return request;
  }

  #decide({ tool, args }: Call, id: string = randomUUID()): Promise<CallReply> {
    return this.#broker.agent.decide({ session: this.#name, id, tool, arguments: args });
  }

  /** Returns how many gates the person had to pass. */
  async #approve({ request }: CallReply): Promise<number> {
    assert(request);
    const { version, gates, destinations } = await this.#broker.admin.request(request);
    const remember = this.#mode === "remember" && destinations.length > 0;
    await this.#broker.admin.review({ request, version, gates, verdict: "approved", by: "bench", remember });
    return gates.length;
  }
}
