/** For a wait that sets none, in milliseconds. Vitest's own limit is one second, which a busy machine overruns. */
export const WAIT = { timeout: 20_000, interval: 15 };
