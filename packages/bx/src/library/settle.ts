import { setImmediate } from "node:timers/promises";
import { BoxError, howToApprove, MAX_WAIT_MS } from "@boxmaker/bxcore";
import type { SpelledCall } from "@boxmaker/servicekit";
import type { Verb } from "../calls/options.ts";
import type { Link } from "./link.ts";
import type { CallOptions, Reply } from "./types.ts";

export interface Sending extends Omit<CallOptions, "id" | "cwd"> {
  readonly verb: Verb;
  /** Aborts when the session is closed. */
  readonly closed: AbortSignal;
}

/** Sends a call and waits at its gates. One that is aborted, or whose `onRequest` fails, is withdrawn. */
export async function settle(
  link: Link,
  message: SpelledCall & { id: string },
  sending: Sending,
): Promise<Reply> {
  const { verb, waitMs = 0, onRequest, signal, closed } = sending;
  if (typeof waitMs !== "number" || !(waitMs >= 0))
    throw new BoxError("invalid_request", "waitMs must be a number of milliseconds, 0 or more, or Infinity");
  if (signal?.aborted || closed.aborted) throw cancelled(message.id, signal);
  const { session, tool, id: call } = message;
  const deadlineMs = performance.now() + waitMs;
  const unheard = new AbortController();
  const ended = (): boolean => signal?.aborted || closed.aborted || unheard.signal.aborted;

  const send = (wait_ms?: number): Promise<Reply> => {
    const slow = verb === "call" || wait_ms !== undefined;
    return link.ask((patience) => link.agent[verb]({ ...message, wait_ms }, patience), {
      slow,
      waiting: wait_ms !== undefined,
      // A bare decision is over at once, and joining signals would be a good part of its cost.
      signal: slow ? AbortSignal.any([closed, unheard.signal, ...(signal ? [signal] : [])]) : signal,
    });
  };

  try {
    let reply = await send();
    let known: string | undefined;
    while (reply.outcome === "pending" && !ended()) {
      const { request = "" } = reply;
      // Not awaited: a callback that asks the person must not outlast an answer given elsewhere.
      if (onRequest && request !== known)
        Promise.try(onRequest, { tool, call, request, how: howToApprove(reply) }).catch((error) =>
          unheard.abort(error),
        );
      known = request;
      const leftMs = Math.ceil(deadlineMs - performance.now());
      if (leftMs <= 0) break;
      reply = await send(Math.min(leftMs, MAX_WAIT_MS));
    }
    // Lets a callback that threw at once be heard.
    if (reply.outcome === "pending") await setImmediate();
    // What the broker has run cannot be taken back, so its caller is told.
    if (!ended() || (verb === "call" && reply.outcome === "allowed")) return reply;
  } catch (error) {
    if (!ended()) throw error;
  }
  await link.withdraw({ session, call });
  throw unheard.signal.aborted ? unheard.signal.reason : cancelled(call, signal);
}

function cancelled(call: string, signal?: AbortSignal): BoxError {
  const why = signal?.aborted ? "was aborted" : "was cancelled, since its client is closed";
  return new BoxError("cancelled", `call ${call} ${why}`, { cause: signal?.reason });
}
