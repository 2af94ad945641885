// Hosts that a person opens, in words.
import { type Origin, printableLine, type RequestView, type Term } from "@boxmaker/bxcore";
import { paint } from "./colour.ts";
import { quote } from "./quote.ts";

export const DEFAULT_TERM: Term = "session";

export function formatTerm(term: Term, session: string): string {
  const name = printableLine(session);
  if (term === "once")
    return `for the first command or bx run of session ${name} that uses it, ten minutes at most`;
  return term === "session" ? `for the rest of session ${name}` : "for every session, until it is revoked";
}

/** All that a yes allows. */
export function formatOpening(host: string, term: Term, session: string): string {
  return `${printableLine(host)}, for any method and path, ${formatTerm(term, session)}`;
}

export function formatOrigin({ sandbox, program }: Origin): string {
  return `${printableLine(program)}, in sandbox ${printableLine(sandbox)}`;
}

/** Who wants the host and why. Nothing for a connection that is held, whose arguments say so. */
export function formatWish(
  { tool, arguments: { reason } }: RequestView,
  stream?: NodeJS.WriteStream,
): string | undefined {
  if (tool !== "request_access") return undefined;
  if (typeof reason !== "string") return "  The agent gave no reason.";
  return `  ${paint("dim", "the agent's own words, which nobody has checked")}\n${quote(reason, "    ", stream)}`;
}
