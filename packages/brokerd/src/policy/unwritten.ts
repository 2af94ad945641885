// The grants that stand in no file: leave to ask for a host, and the hosts that people have opened.
import { type AccessEvent, CONNECT, canonicalJson, type Grant } from "@boxmaker/bxcore";
import { sha256 } from "../ledger/chain.ts";
import type { PreparedCall } from "./call.ts";
import type { Past } from "./past.ts";
import { type LoadedGrant, type Rule, rulesOf } from "./rule.ts";

const OPENED_TOOLS = [CONNECT, "fetch"];

function unwritten(grant: Grant, from: unknown = grant): LoadedGrant {
  const terms = { quorums: [], deadlineMs: undefined };
  return {
    grant,
    file: "",
    sha256: sha256(canonicalJson(from)),
    paths: undefined,
    contacts: undefined,
    ...terms,
  };
}

/** Asking gives nothing by itself, so it needs no grant of the person's. One of theirs can still deny it. */
export const LEAVE_TO_ASK = unwritten({ name: "(ask)", tool: ["request_access"], mode: "ask" });

const rulesByApproval = new WeakMap<AccessEvent, Rule[]>();

/** The rule by which an approval opens this call's host. One person's yes lifts no denial, class limit or quorum. */
export function approvedRule(call: PreparedCall, past: Past, binding: readonly Rule[]): Rule | undefined {
  if (!call.url || call.unclear || !OPENED_TOOLS.includes(call.tool)) return undefined;
  const access = past.opened(call.url.host, call.url.port);
  if (!access || binding.some(outranksApproval)) return undefined;
  const grant: Grant = { name: access.grant, tool: OPENED_TOOLS, mode: "allow", when_untrusted: "allow" };
  const rules = rulesByApproval.get(access) ?? rulesOf({ ...unwritten(grant, access), team: access.team });
  rulesByApproval.set(access, rules);
  return rules.find(({ tool }) => tool === call.tool);
}

function outranksApproval({ whenUntrusted, maxTaint, source }: Rule): boolean {
  return whenUntrusted === "deny" || maxTaint === "public" || source.quorums.length > 0;
}
