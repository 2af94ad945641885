import { canonicalJson } from "@boxmaker/bxcore";
import { targetOf } from "../calls/decision-record.ts";
import type { Permitted } from "../calls/judge.ts";
import { sha256 } from "../ledger/chain.ts";

/** Law 7: a hash of everything that a yes would allow. */
export function versionOf(permitted: Permitted): string {
  const { intent, question, decision, policy } = permitted;
  return sha256(
    canonicalJson({
      session: intent.session,
      tool: intent.tool,
      runner: intent.runner,
      arguments: question.call.arguments,
      target: targetOf(permitted, question.call.arguments),
      endpoint: intent.tool === "consult" ? policy.settings.consult : undefined,
      gates: decision.gates,
      grants: [...new Set(decision.matched.map(({ source }) => source.sha256))].sort(),
    }),
  );
}
