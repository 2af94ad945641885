import { BoxError, type Outcome } from "@boxmaker/bxcore";

export const EXIT = { done: 0, failed: 1, usage: 2, denied: 3, pending: 4 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** An allowed call that carries a `reason` is a tool that failed. */
export function exitCodeOf({ outcome, reason }: { outcome: Outcome; reason?: string }): ExitCode {
  if (outcome !== "allowed") return EXIT[outcome];
  return reason === undefined ? EXIT.done : EXIT.failed;
}

/** Ends a command with `EXIT.usage`. The message names the cause and then the fix. */
export function usageError(message: string): BoxError {
  return new BoxError("invalid_request", message);
}
