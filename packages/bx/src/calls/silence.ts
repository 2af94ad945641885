// A broker that is frozen keeps its socket open, so only a limit tells it from one that is busy.
import { BoxError, errnoOf } from "@boxmaker/bxcore";
import type { Connection, Patience } from "@boxmaker/servicekit";

const DEFAULT_SILENCE_MS = 30_000;
const MAX_SILENCE_MS = 24 * 60 * 60_000;
const HEARTBEAT_MS = 2000;
/** Whoever withdraws a call has asked to stop, and is not kept long. */
export const WITHDRAWAL_TIMEOUT_MS = 5000;

export interface Watch {
  readonly silenceMs: number;
  /** The answer waits for a tool or a person. It may then take any time, while the broker shows that it lives. */
  readonly slow?: boolean;
  readonly signal?: AbortSignal | undefined;
}

export function checkedSilence(ms: number | undefined, option: string): number {
  if (ms === undefined) return DEFAULT_SILENCE_MS;
  if (typeof ms === "number" && ms >= 1 && ms <= MAX_SILENCE_MS) return ms;
  throw new BoxError("invalid_request", `${option} must be a number that gives from 1 ms to 24 hours`);
}

/** What `send` resolves to, or `timed_out`. */
export async function unlessSilent<Reply>(
  broker: Connection,
  send: (patience: Patience) => Promise<Reply>,
  { silenceMs, slow = false, signal }: Watch,
): Promise<Reply> {
  try {
    if (!slow && !signal) return await send(silenceMs);
    const over = new AbortController();
    const giveUp = (): void => over.abort();
    using _watch = slow ? heartbeat(broker, silenceMs, giveUp) : setTimeout(giveUp, silenceMs);
    return await send(signal ? AbortSignal.any([signal, over.signal]) : over.signal);
  } catch (error) {
    if (errnoOf(error) !== "cancelled" || signal?.aborted) throw error;
    const what = `brokerd gave no answer in ${silenceMs / 1000} s and may be frozen`;
    const next = "it may still act on this, so send a call again only under the same id";
    throw new BoxError("timed_out", `${what}; ${next}; see docs/runbook.md#service-unavailable`);
  }
}

function heartbeat(broker: Connection, silenceMs: number, giveUp: () => void): Disposable {
  let probe: AbortController | undefined;
  let limit: NodeJS.Timeout | undefined;
  const beat = setInterval(
    async () => {
      if (probe) return;
      probe = new AbortController();
      limit = setTimeout(giveUp, silenceMs);
      // A broker that has gone fails the call itself.
      await broker.json("/v1/health", undefined, probe.signal).catch(() => undefined);
      clearTimeout(limit);
      probe = undefined;
    },
    Math.min(HEARTBEAT_MS, silenceMs),
  );
  return {
    [Symbol.dispose]() {
      clearInterval(beat);
      probe?.abort();
    },
  };
}
