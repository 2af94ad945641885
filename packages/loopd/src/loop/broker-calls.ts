import { BoxError, type CallMessage, type CallReply, MAX_WAIT_MS } from "@boxmaker/bxcore";
import type { World } from "./world.ts";

/** The pause before each attempt to reach a lost brokerd again. */
const RECONNECT_DELAYS_MS = [50, 200, 1000, 3000, 5000];
/** How long a cancelled call may take to say how it ended. */
const CANCEL_GRACE_MS = 2000;

/** Asks brokerd something that is safe to ask twice, and survives the loss of the connection. */
export async function askBroker<Reply>(
  world: World,
  signal: AbortSignal,
  ask: () => Promise<Reply>,
): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    try {
      if (attempt > 0) await world.reconnect();
      return await ask();
    } catch (error) {
      const delay = RECONNECT_DELAYS_MS[attempt];
      const lost = error instanceof BoxError && error.code === "service_unavailable";
      if (!lost || delay === undefined) throw error;
      await world.clock.sleep(delay, signal);
    }
  }
}

/**
 * Sends a call and waits at its gates until it is allowed or denied. Every resend has the same id,
 * so brokerd runs it at most once.
 */
export async function settleCall(
  world: World,
  message: CallMessage & { id: string },
  signal: AbortSignal,
): Promise<CallReply> {
  signal.throwIfAborted();
  const hangUp = new AbortController();
  let grace: AbortController | undefined;

  // If brokerd cannot be told, the request stays in `bx requests` until it is denied or expires.
  const withdraw = (): Promise<unknown> =>
    world.broker.cancel({ session: message.session, call: message.id }).catch(() => undefined);

  // The reply is still awaited: the tool may have finished first, and the model must know if it did.
  function onAbort(): void {
    void withdraw();
    grace = new AbortController();
    world.clock.sleep(CANCEL_GRACE_MS, grace.signal).then(
      () => hangUp.abort(),
      () => undefined,
    );
  }

  signal.addEventListener("abort", onAbort);
  try {
    let request: string | undefined;
    for (;;) {
      const sent = request === undefined ? message : { ...message, wait_ms: MAX_WAIT_MS };
      const reply = await askBroker(world, signal, () => world.broker.call(sent, hangUp.signal));
      if (reply.outcome !== "pending") return reply;
      signal.throwIfAborted();
      if (reply.request === undefined) throw new BoxError("bad_response", "a waiting call has no request");
      if (reply.request !== request)
        world.emit({ type: "pending", call: message.id, request: reply.request });
      request = reply.request;
    }
  } catch (error) {
    // The first withdrawal may have overtaken the call that it was meant for.
    if (signal.aborted && !hangUp.signal.aborted) await withdraw();
    throw error;
  } finally {
    signal.removeEventListener("abort", onAbort);
    grace?.abort();
  }
}
