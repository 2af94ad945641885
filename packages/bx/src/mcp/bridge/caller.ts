import { addAbortListener } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { CallMessage, CallReply, JsonObject, Progress } from "@boxmaker/bxcore";
import type { Patience } from "@boxmaker/servicekit";
import { SdkError } from "@modelcontextprotocol/server";
import { unlessSilent, WITHDRAWAL_TIMEOUT_MS } from "../../calls/silence.ts";
import { type Link, type Terms, untilAnswered } from "./link.ts";
import { Unanswered } from "./unanswered.ts";

const CANCEL_RETRY_MS = 50;
/** A frozen broker is reported before the client would give up. */
const MAX_SILENCE_MS = 30_000;

export interface Asking {
  readonly tool: string;
  readonly arguments: JsonObject;
  /** Aborts when the client cancels the call or goes away. */
  readonly signal: AbortSignal;
  readonly onProgress?: ((progress: Progress) => void) | undefined;
  /** In place of the usual wait at a gate. */
  readonly waitMs?: number;
}

/** With `repeated`, it is the outcome of an earlier call whose answer the client never got. */
export type Answer = CallReply & { readonly repeated: boolean };

/** Makes the client's calls at the broker, each at most once. */
export class Caller {
  readonly #link: Link;
  readonly #terms: Terms;
  readonly #unanswered: Unanswered;

  constructor(link: Link, terms: Terms) {
    this.#link = link;
    this.#terms = terms;
    this.#unanswered = new Unanswered(link.unansweredFolder);
  }

  /** Throws if the broker is away. */
  async call(asking: Asking): Promise<Answer> {
    const { tool, signal, waitMs = this.#terms.waitMs } = asking;
    const { session, cwd } = this.#link;
    await this.#link.prepare?.(tool);
    signal.throwIfAborted();
    const ticket = this.#unanswered.open(tool, { arguments: asking.arguments, cwd: cwd ?? null });
    const call = { session, id: ticket.id, tool, arguments: asking.arguments, cwd };
    const sent = this.#send({ ...call, wait_ms: waitMs, max_taint: this.#terms.maxTaint }, asking);
    let withdrawn: Promise<void> | undefined;
    using _listener = addAbortListener(signal, () => {
      // The SDK aborts with an error of its own when the stream breaks, and then the call goes on for its repeat.
      if (!(signal.reason instanceof SdkError)) withdrawn = this.#withdraw(ticket.id, sent);
    });
    try {
      const reply = await sent;
      // A call that was cancelled after it began may have acted, and a client that has given up does not know.
      const ran = reply.outcome === "allowed";
      await withdrawn;
      // By the next turn the SDK has written the answer, so a crash until then still leaves the note.
      if (reply.unrecorded || (ran && signal.aborted)) ticket.leave();
      else setImmediate(ticket.settle);
      return { ...reply, repeated: ticket.repeated && reply.replayed === true };
    } catch (error) {
      ticket.leave();
      throw error;
    }
  }

  #send(message: CallMessage, { onProgress, signal }: Asking): Promise<CallReply> {
    const { broker } = this.#link;
    const send = (patience: Patience): Promise<CallReply> =>
      // A slow watch always gives a signal.
      onProgress
        ? broker.callWithProgress(message, onProgress, patience as AbortSignal)
        : broker.call(message, patience);
    return untilAnswered(this.#link, () => {
      signal.throwIfAborted();
      return unlessSilent(broker, send, { silenceMs: MAX_SILENCE_MS, slow: true });
    });
  }

  /** A cancellation can overtake its call, so it is sent until it takes or the call has its answer. */
  async #withdraw(call: string, sent: Promise<unknown>): Promise<void> {
    const { broker, session } = this.#link;
    let answered = false;
    const ended = Promise.allSettled([sent]).then(() => {
      answered = true;
    });
    for (;;) {
      const last = answered;
      // A broker that is away is running nothing.
      const { cancelled } = await broker
        .cancel({ session, call }, WITHDRAWAL_TIMEOUT_MS)
        .catch(() => ({ cancelled: false }));
      if (cancelled || last) return;
      await Promise.race([ended, sleep(CANCEL_RETRY_MS)]);
    }
  }
}
