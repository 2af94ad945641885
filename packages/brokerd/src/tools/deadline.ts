import { addAbortListener } from "node:events";
import { BoxError } from "@boxmaker/bxcore";

/**
 * Runs `work` with a signal that aborts when the call does or the time is up, and fails at that moment
 * with `cancelled` or `timed_out`, even if the work cannot be interrupted. So `work` must change nothing.
 */
export async function withDeadline<T>(
  call: AbortSignal,
  limitMs: number,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  throwIfCancelled(call);
  const controller = new AbortController();
  const stopped = Promise.withResolvers<never>();
  const stop = (reason: BoxError): void => {
    stopped.reject(reason);
    controller.abort(reason);
  };
  using _listener = addAbortListener(call, () => stop(cancellation()));
  using _timer = setTimeout(
    () => stop(new BoxError("timed_out", `this did not finish within ${limitMs / 1000} s`)),
    limitMs,
  );
  return await Promise.race([stopped.promise, work(controller.signal)]);
}

export function throwIfCancelled(call: AbortSignal): void {
  if (call.aborted) throw cancellation();
}

function cancellation(): BoxError {
  return new BoxError("cancelled", "the call was cancelled");
}
