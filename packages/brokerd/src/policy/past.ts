import type { AccessEvent, Json } from "@boxmaker/bxcore";

/** What a decision may know of earlier events besides the session's state. Asking changes nothing. */
export interface Past {
  /** The session at the top of this one's line of parents. Children share its caps. */
  rootSession(): string;
  /** A counter's total: all of it, or what is left in a window that began at `sinceMs`. */
  used(counter: string, sinceMs?: number): bigint;
  /** Whether the person typed these tokens, in this order, in this session. */
  typed(tokens: readonly string[]): boolean;
  /** Whether the person vouched for this destination when they approved an earlier call of this session. */
  approved(tool: string, argument: string, value: Json): boolean;
  /** The approval by which this host is open to this session, if there is one. */
  opened(host: string, port: number): AccessEvent | undefined;
}

/** A session in which nothing has happened. */
export const NO_PAST: Past = {
  rootSession: () => "",
  used: () => 0n,
  typed: () => false,
  approved: () => false,
  opened: () => undefined,
};
