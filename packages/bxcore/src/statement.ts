import { canonicalJson } from "./canonical.ts";
import type { RequestView } from "./schemas/admin-wire.ts";
import type { Gate } from "./schemas/terms.ts";

export type Signable = Pick<
  RequestView,
  "machine" | "id" | "version" | "session" | "call" | "tool" | "arguments" | "spelled" | "target" | "expires"
>;

/**
 * What an approver signs, as UTF-8, to say yes at one gate. It holds all that they were shown of the call,
 * so a signature fits no other call, gate, version or machine. The arguments must be exact.
 */
export function approvalStatement(request: Signable, gate: Gate, approver: string): string {
  const { machine, id, version, session, call, tool, arguments: args, spelled, target, expires } = request;
  const purpose = "boxmaker approval 1";
  return canonicalJson({
    purpose,
    machine,
    id,
    version,
    session,
    call,
    tool,
    arguments: args,
    spelled,
    target,
    expires,
    gate,
    approver,
  });
}
