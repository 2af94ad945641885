import { canonicalJson } from "@boxmaker/bxcore";
import { targetOf } from "../calls/decision-record.ts";
import type { Permitted } from "../calls/judge.ts";
import { sha256 } from "../ledger/chain.ts";
import { serverOf } from "../mcp/servers.ts";
import { termsOf } from "./terms.ts";

/** Law 7: a hash of everything that a yes would allow. It leaves the machine, so `salt` keeps arguments from being guessed by it. */
export function versionOf(permitted: Permitted, salt: string): string {
  const { intent, question, decision, policy } = permitted;
  return sha256(
    canonicalJson({
      salt,
      session: intent.session,
      tool: intent.tool,
      runner: intent.runner,
      arguments: question.call.arguments,
      target: targetOf(permitted, question.call.arguments),
      endpoint:
        intent.tool === "consult"
          ? policy.settings.consult
          : question.call.served && serverOf(policy.settings, intent.tool),
      others: question.call.served?.others.map(({ real }) => real),
      spelled: intent.spelled,
      gates: decision.gates,
      terms: termsOf(decision),
      caps: decision.caps.fired.map(({ rule, why }) => [rule.sha256, why]),
      grants: [...new Set(decision.matched.map(({ source }) => source.sha256))].sort(),
    }),
  );
}
