import type { Failure } from "./send.ts";

const FIRST_WAIT_MS = 500;
const MAX_WAIT_MS = 5 * 60_000;
const MAX_AGE_MS = 24 * 60 * 60_000;
/** A receiver may refuse one notice for what it says, and that one must not hold up the rest for a day. */
const MAX_REFUSED_ATTEMPTS = 10;
const JITTER = 0.2;
const GONE = 410;
const TRY_LATER = [408, 425, 429];

/** How long to wait before the next attempt, or `undefined` to give the notice up. */
export function nextWaitMs(
  { status = 0, retryAfter }: Failure,
  attempts: number,
  ageMs: number,
): number | undefined {
  const refused = status >= 400 && status < 500 && !TRY_LATER.includes(status);
  if (status === GONE || ageMs > MAX_AGE_MS || (refused && attempts >= MAX_REFUSED_ATTEMPTS))
    return undefined;
  const ownMs = Math.min(FIRST_WAIT_MS * 2 ** (attempts - 1), MAX_WAIT_MS) * (1 - JITTER * Math.random());
  return Math.max(ownMs, Math.min(askedMs(retryAfter), MAX_WAIT_MS));
}

/** `Retry-After` holds seconds or a date. */
function askedMs(retryAfter: string = ""): number {
  return (/^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now()) || 0;
}
