import { addAbortListener } from "node:events";
import { BoxError, type CallReply, MAX_WAIT_MS } from "@boxmaker/bxcore";
import type { ToolCall } from "../transcript/messages.ts";
import type { Run } from "./run.ts";
import { SUSPENDED, unlessAborted } from "./world.ts";

/** How long a cancelled call may take to say how it ended. */
const CANCEL_GRACE_MS = 2000;

/**
 * Sends a call and waits at its gates until it is allowed or denied. Every resend has the same id,
 * so brokerd runs it at most once.
 */
export async function settleCall(run: Run, verb: "call" | "decide", call: ToolCall): Promise<CallReply> {
  const { session, cwd, signal } = run;
  const message = { session, id: call.id, tool: call.tool, arguments: call.arguments, cwd };
  const hangUp = new AbortController();
  using _listener = addAbortListener(signal, () => {
    if (signal.reason === SUSPENDED) return hangUp.abort();
    // The reply is still awaited: the tool may have finished first, and the model must know if it did.
    void withdraw(run, call);
    setTimeout(() => hangUp.abort(), CANCEL_GRACE_MS).unref();
  });

  for (let request: string | undefined; ; ) {
    const sent = request === undefined ? message : { ...message, wait_ms: MAX_WAIT_MS };
    const reply = await run.ask((broker) => broker[verb](sent, hangUp.signal), hangUp.signal);
    if (reply.outcome !== "pending") {
      // The state in a denial that brokerd could not record is a stand-in, and says nothing of the session.
      if (!reply.unrecorded) run.raise(reply.state, `${call.tool} ${call.id}`);
      return reply;
    }
    signal.throwIfAborted();
    if (reply.request === undefined) throw new BoxError("bad_response", "a waiting call has no request");
    if (reply.request !== request) run.emit({ type: "pending", call: call.id, request: reply.request });
    request = reply.request;
  }
}

/** Returns whether brokerd heard. */
export function withdraw({ world, session }: Run, call: ToolCall): Promise<boolean> {
  const told = world.broker.cancel({ session, call: call.id });
  return unlessAborted(told, AbortSignal.timeout(CANCEL_GRACE_MS)).then(
    () => true,
    () => false,
  );
}
